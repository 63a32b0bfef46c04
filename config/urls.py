from django.contrib import admin
from django.urls import include, path, re_path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularSwaggerView

from config import monitoring, openapi
from config.base import rendering

urlpatterns = [
    path("api/v1/", include("community.api.urls")),
    path("api/v1/", include("games.api.urls")),
    path("api/v1/openapi.json", openapi.Document.as_view(), name="schema"),
    path("api/v1/openapi-mobile.json", openapi.MobileDocument.as_view()),
    path("api/problems/<slug:code>", openapi.ProblemPage.as_view()),
    path("api/docs", SpectacularSwaggerView.as_view(authentication_classes=[])),
    re_path(r"^api/", rendering.not_found),
    path("admin/", admin.site.urls),
    path("readyz", monitoring.ready),
    path("metrics", monitoring.prometheus),
    path("", RedirectView.as_view(url="/api/docs")),
]
