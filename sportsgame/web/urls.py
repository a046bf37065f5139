from django.http import HttpResponse
from django.urls import path

app_name = "sportsgame"
urlpatterns = [path("", lambda r: HttpResponse(""), name="index")]
