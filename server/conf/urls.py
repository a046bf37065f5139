"""The arena's web routes: the sports pages, and Evennia's own."""

from django.urls import include, path
from django.views.generic import RedirectView
from evennia.web.urls import urlpatterns as evennia_urlpatterns

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="sportsgame:index")),
    path("sports/", include("sportsgame.web.urls")),
    path("admin/", include("evennia.web.admin.urls")),
    *evennia_urlpatterns,
]
