package okhttp3.logging;

import okhttp3.Interceptor;
import okhttp3.Response;

/** Stands in for OkHttp's logger, which generated code uses only after `setDebugging(true)`. */
public class HttpLoggingInterceptor implements Interceptor {
    public enum Level { BODY }

    public void setLevel(Level level) {}

    @Override
    public Response intercept(Chain chain) {
        throw new UnsupportedOperationException("This is a stand-in.");
    }
}
