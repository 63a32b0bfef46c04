"""The pages of keys, webhooks and imports."""

import re
from uuid import uuid4

import pytest

from community.models import (
    Comment,
    Delivery,
    Import,
    ImportPiece,
    ServerKey,
    StudioChange,
    Webhook,
)
from community.services.importing import jobs, totals
from community.services.studio import keys
from tests.console import rows
from tests.console.staff import upload
from tests.contract.studio.conftest import new_receiver  # noqa: F401
from tests.contract.studio.steps import deliver
from tests.support import receiver as answers
from tests.support import snapshots

COMMENTS = "id,name,body,date\n1,Otter,Good game,2024/3/2\n2,Fox,Call 090-1234-5678,2024/3/2\n"


def logged():
    assert {each.by for each in StudioChange.objects.all()} == {"administrator"}
    return list(StudioChange.objects.order_by("id").values_list("action", flat=True))


def test_a_key_is_shown_to_a_double_tap_and_never_later(administrator, clock):
    form = {"name": "Web site", "nonce": administrator.get("/admin/keys/").context["nonce"]}
    first, second = (administrator.post("/admin/keys/", form).context["secret"] for _ in range(2))
    assert first == second
    assert keys.use(first) == ServerKey.objects.get()
    assert first[-20:] not in str(snapshots.contents())
    clock.skip(minutes=2)
    assert first not in administrator.post("/admin/keys/", form).text
    administrator.post(f"/admin/keys/{ServerKey.objects.get().pk}/revoke/")
    assert keys.use(first) is None
    assert logged() == ["add_key", "revoke_key"]


def test_each_button_of_a_webhook_works_and_is_logged(administrator, new_receiver):  # noqa: F811
    receiver = new_receiver(answers.status(503))
    page = administrator.post("/admin/webhooks/", {"url": receiver.url}).url

    def press(do):
        administrator.post(page, {"do": do})
        deliver()
        return administrator.get(page).text

    assert re.search("To be sent.*HTTP 503.*Next attempt", press("test"), re.DOTALL)
    receiver.answer = answers.status(204)
    press("off")
    press(f"again {Delivery.objects.get().pk}")
    assert len(receiver.received) == 1
    assert re.search("Arrived.*Attempt 2.*HTTP 204", press("on"), re.DOTALL)
    before = Webhook.objects.get().secret
    shown = administrator.post(f"{page}rotate/", follow=True).text
    assert Webhook.objects.get().secret in shown
    assert before not in shown
    administrator.post(f"{page}revoke/")
    assert administrator.get(page).status_code == 404
    changes = "add_webhook send_test switch_off send_again switch_on rotate revoke_webhook"
    assert logged() == changes.split()


def test_a_moderator_can_change_none_of_it(moderator):
    shown = rows.one_of_each("ぽんぽこたぬき", "たぬき")
    before = snapshots.contents()
    hook = f"webhooks/{shown.webhook.pk}/"
    pages = ["keys/", f"keys/{shown.key.pk}/revoke/", "webhooks/", "imports/", "imports/totals/"]
    pages += [hook, f"{hook}rotate/", f"{hook}revoke/", f"imports/{shown.job.pk}/"]
    assert {moderator.post(f"/admin/{page}").status_code for page in pages} == {403}
    assert snapshots.contents() == before


def send(client, text, **piece):
    form = {"kind": "comments", "game": "sevens", "file": upload(text), "preview": "", **piece}
    return client.post("/admin/imports/", form)


def work():
    """What the process that the sweeper starts does."""
    job = jobs.claim_next()
    jobs.run(job.id, job.starts)


def test_an_import_is_previewed_and_then_stored(administrator):
    page = send(administrator, COMMENTS).url
    administrator.post(page, {"do": "import"})
    assert administrator.get(page, {"progress": ""}).json() == {"state": "checking", "percent": 0}
    work()
    report = administrator.get(page).context["report"]
    assert (report.new, report.held, Comment.objects.count()) == (2, 1, 0)
    for _ in range(2):
        administrator.post(page, {"do": "import"})
    work()
    assert (Import.objects.get().state, Comment.objects.count()) == ("done", 2)
    assert not ImportPiece.objects.exists()
    assert logged() == ["import_comments"]
    assert "From the old site" in administrator.get("/admin/queue/").text


def test_faults_are_worded_in_the_administrators_language(administrator):
    administrator.post("/admin/language/", {"language": "ja"})
    page = send(administrator, COMMENTS + "3,Owl,Hello,きのう\n").url
    work()
    assert re.search("4行目.*「きのう」を日付として読めません", administrator.get(page).text)
    administrator.post(page, {"do": "import"})
    assert jobs.claim_next() is None


def test_pieces_may_come_twice_but_not_out_of_order(administrator):
    def piece(start, end):
        fields = {"job": job, "size": len(COMMENTS), "offset": start}
        return send(administrator, COMMENTS[start:end], **fields).status_code

    job = uuid4()
    assert [piece(0, 20), piece(0, 20), piece(40, None)] == [200, 200, 400]
    assert jobs.claim_next() is None
    assert [piece(20, None), piece(20, None)] == [200, 200]
    work()
    assert Import.objects.get().report["new"] == 2


def test_a_job_whose_process_died_is_started_again_but_not_for_ever(administrator, clock):
    send(administrator, COMMENTS)
    for start in range(1, jobs.MOST_STARTS + 1):
        assert (jobs.claim_next().starts, jobs.claim_next()) == (start, None)
        clock.skip(seconds=31)
    assert jobs.claim_next() is None
    assert Import.objects.get().state == "stopped"


def test_a_cancelled_import_stores_nothing(administrator):
    page = send(administrator, COMMENTS).url
    work()
    administrator.post(page, {"do": "import"})
    job = jobs.claim_next()
    administrator.post(page, {"do": "stop"})
    jobs.run(job.id, job.starts)
    assert not Comment.objects.exists()


@pytest.mark.parametrize(("button", "views"), [({"preview": ""}, 0), ({}, 1200)])
def test_totals_are_stored_only_after_the_preview(administrator, button, views):
    form = {"game": "dobon", "views": "1,200", **button}
    assert "1,200" in administrator.post("/admin/imports/totals/", form, follow=True).text
    assert totals.of("dobon").views == views
