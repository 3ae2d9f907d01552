from django.middleware.locale import LocaleMiddleware

reader = LocaleMiddleware
