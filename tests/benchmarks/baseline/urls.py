from uuid import UUID, uuid4

from django.db import transaction
from django.urls import path
from rest_framework.parsers import JSONParser
from rest_framework.renderers import JSONRenderer
from rest_framework.response import Response
from rest_framework.views import APIView

from config import urls
from config.base.models import IdempotencyKey as Row

NOBODY = UUID(int=0)


class Baseline(APIView):
    """Locks a small row, updates it and inserts another."""

    authentication_classes = ()
    parser_classes = (JSONParser,)
    renderer_classes = (JSONRenderer,)

    def put(self, request):
        return Response(Row.objects.create(player_id=NOBODY, key="locked", made_id=NOBODY).id)

    @transaction.atomic
    def post(self, request):
        row = Row.objects.select_for_update().get(id=request.data["id"])
        row.made_id = uuid4()
        row.save(update_fields=["made_id"])
        Row.objects.create(player_id=NOBODY, key=row.made_id.hex, made_id=row.made_id)
        return Response({"id": row.id})


urlpatterns = [path("api/v1/baseline", Baseline.as_view()), *urls.urlpatterns]
