"""The part of Django's settings that only the console uses."""

from datetime import timedelta

from config.environment import environment

_env = environment()

CONSOLE_APPS = [
    "community.admin.apps.ConsoleConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "axes",
    "django_otp",
    "django_otp.plugins.otp_totp",
    "django_otp.plugins.otp_static",
]
# Each of these modules adds its pages to the console, and to the menu in this order.
CONSOLE_PAGES = [
    "community.admin.queue",
    "community.admin.comments",
    "community.admin.players",
    "community.admin.decisions",
    "community.admin.switches",
    "community.admin.refusals",
    "community.admin.phrases",
    "community.admin.phrase_import",
    "community.admin.trial",
    "community.admin.model",
    "community.admin.conversation",
    "community.admin.bug_reports",
    "community.admin.publishing",
    "community.admin.studio.keys",
    "community.admin.studio.webhooks",
    "community.admin.studio.imports",
    "community.admin.studio.totals",
    "community.admin.studio.changes",
    "community.admin.accounts",
    "games.admin.matches",
    "games.admin.leaderboards",
    "games.admin.charts",
]
# The API is served without these: see `config.gateway.handler`.
MIDDLEWARE = [
    "community.admin.middleware.contained",
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_otp.middleware.OTPMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ja", "日本語")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = _env.production
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = LANGUAGE_COOKIE_PATH = "/admin/"
SESSION_COOKIE_AGE = 12 * 3600
CSRF_FAILURE_VIEW = "community.admin.expired.page_expired"
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
PASSWORD_HASHERS = ["community.admin.passwords.Hasher"]
_VALIDATORS = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"{_VALIDATORS}.MinimumLengthValidator", "OPTIONS": {"min_length": 12}},
    {"NAME": f"{_VALIDATORS}.UserAttributeSimilarityValidator"},
    {"NAME": f"{_VALIDATORS}.CommonPasswordValidator"},
    {"NAME": f"{_VALIDATORS}.NumericPasswordValidator"},
]

# See `community.admin.lockout`.
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_CLIENT_IP_CALLABLE = "community.admin.lockout.client_of"
AXES_LOCKOUT_CALLABLE = "community.admin.lockout.locked_out"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_VERBOSE = False

REQUIRE_TWO_FACTOR = _env.require_two_factor
OTP_TOTP_ISSUER = "Tefuda"
