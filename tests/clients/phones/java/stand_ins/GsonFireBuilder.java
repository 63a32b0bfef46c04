package io.gsonfire;

import com.google.gson.GsonBuilder;

/** Stands in for gson-fire. With no discriminator, generated code only asks it for a builder. */
public class GsonFireBuilder {
    public GsonBuilder createGsonBuilder() {
        return new GsonBuilder();
    }
}
