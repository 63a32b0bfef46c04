from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from standardwebhooks import WebhookVerificationError

from community.models import Delivery, Webhook
from community.services.studio import deliveries, dispatcher, events, feed, sending, webhooks
from tests.contract.community.steps import BUG_REPORTS
from tests.contract.studio.steps import EVENTS, deliver, end_a_match, sign_in
from tests.support import receiver as answers
from tests.support import schema


@pytest.fixture
def receiver(database, new_receiver):
    receiver = new_receiver()
    receiver.webhook = webhooks.add(receiver.url, by="")
    return receiver


def outcome():
    return Delivery.objects.values_list("delivered", "status", "fault").get()


def test_it_is_signed_and_says_what_the_feed_does(server, new_receiver, capsys):
    receiver, player = new_receiver(), sign_in(server, "ユーザー1")
    end_a_match(player)
    call_command("webhooks", "add", f"{receiver.url}?site=1")
    secret = capsys.readouterr().out.splitlines()[-1]
    end_a_match(player)
    deliver()
    deliver()
    [received] = receiver.received
    event = received.verified(secret)
    assert [event] == server.get(EVENTS)["results"][1:]
    assert (received.headers["webhook-id"], received.path) == (event["id"], "/hook?site=1")
    described = schema.spec()["webhooks"]["match.ended"]["post"]["requestBody"]["content"]
    schema.check(event, described["application/json"]["schema"]["$ref"].split("/")[-1])


def test_it_is_sent_only_the_types_that_it_chose(player, new_receiver):
    receiver = new_receiver()
    webhook = webhooks.add(receiver.url, ["moderation.needed"], by="")
    end_a_match(player)
    player.post(BUG_REPORTS, {"body": "Stuck"})
    deliver()
    assert [r.verified(webhook.secret)["type"] for r in receiver.received] == ["moderation.needed"]


def test_it_is_retried_with_one_id_for_three_days(player, receiver, clock):
    receiver.answer, waits = answers.status(500), []
    end_a_match(player)
    deliver()
    while (delivery := Delivery.objects.get()).due_at:
        waits.append(delivery.due_at - delivery.tried_at)
        deliver()
        assert len(receiver.received) == len(waits), "it is not due yet"
        clock.skip(seconds=waits[-1].total_seconds())
        deliver()
    assert waits[:2] == [timedelta(seconds=5), timedelta(minutes=1)]
    assert timedelta(days=3) <= sum(waits, timedelta()) < timedelta(days=3, hours=1)

    receiver.answer = answers.status(200)
    webhooks.send_again(receiver.webhook, Delivery.objects.all(), by="")
    deliver()
    assert outcome() == (True, 200, "")
    assert len({(each.headers["webhook-id"], each.body) for each in receiver.received}) == 1


def test_410_switches_it_off(player, receiver, clock):
    receiver.answer = answers.status(410)
    for _ in range(2):
        end_a_match(player)
        deliver()
        clock.skip(hours=1)
    assert (len(receiver.received), Webhook.objects.get().state) == (1, "gone")


def test_a_redirect_is_not_followed(player, receiver, new_receiver):
    elsewhere = new_receiver()
    receiver.answer = answers.status(307, Location=elsewhere.url)
    end_a_match(player)
    deliver()
    assert (outcome(), elsewhere.received) == ((False, 307, ""), [])


def not_http(handler):
    handler.wfile.write(b"Hello\r\n\r\n")


def endless_preliminaries(handler):
    while True:
        handler.wfile.write(b"HTTP/1.1 100 Continue\r\n\r\n" * 100)


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (answers.hang, "timeout"),
        (answers.drip, "timeout"),
        (not_http, "bad_answer"),
        (endless_preliminaries, "bad_answer"),
        (lambda handler: None, "bad_answer"),
    ],
)
def test_a_bad_answer_is_a_failure_with_a_cause(player, receiver, monkeypatch, answer, fault):
    if fault == "timeout":
        monkeypatch.setattr(sending, "TIMEOUT_SECONDS", 0.3)
    receiver.answer = answer
    end_a_match(player)
    deliver()
    assert outcome() == (False, None, fault)


def test_a_closed_port_is_a_failure_with_a_cause(player, receiver):
    receiver.__exit__()
    end_a_match(player)
    deliver()
    assert outcome() == (False, None, "no_connection")


def test_a_gigabyte_is_not_read(player, receiver):
    receiver.answer = answers.gigabyte
    end_a_match(player)
    deliver()
    assert outcome() == (True, 200, "")
    assert receiver.bytes_sent < 50_000_000, "the sockets' buffers take a few megabytes"


def test_a_name_that_stands_for_a_private_address_is_not_called(player, receiver, settings):
    Webhook.objects.update(url=receiver.url.replace("127.0.0.1", "localhost"))
    settings.WEBHOOKS_PRIVATE = False
    end_a_match(player)
    deliver()
    assert (outcome(), receiver.received) == ((False, None, "private"), [])
    with pytest.raises(CommandError, match="TEFUDA_WEBHOOKS_PRIVATE"):
        call_command("webhooks", "add", receiver.url)


def test_an_old_secret_signs_for_a_day_even_after_a_second_rotation(receiver, clock):
    webhook, old = receiver.webhook, receiver.webhook.secret
    for _ in range(2):
        webhooks.rotate_secret(webhook, by="")
    for _ in range(2):
        webhooks.send_test(webhook, by="")
        deliver()
        clock.skip(hours=25)
    during, later = receiver.received
    assert during.verified(old) == during.verified(webhook.secret)
    schema.check(later.verified(webhook.secret), "WebhookTestServerEvent")
    with pytest.raises(WebhookVerificationError):
        later.verified(old)


def test_a_test_goes_to_one_webhook_and_not_into_the_feed(server, receiver, new_receiver):
    other = new_receiver()
    webhooks.add(other.url, by="")
    webhooks.send_test(receiver.webhook, by="")
    deliver()
    assert (len(receiver.received), other.received, server.get(EVENTS)["results"]) == (1, [], [])


def test_nothing_is_sent_after_revoking(player, receiver):
    end_a_match(player)
    feed.number_new()
    call_command("webhooks", "revoke", receiver.url)
    deliver()
    assert (receiver.received, Webhook.objects.get().secret) == ([], "")


def test_another_process_takes_over_from_one_that_died(player, receiver, clock):
    end_a_match(player)
    feed.number_new()
    assert len(list(deliveries.take_due())) == 1
    deliver()
    assert receiver.received == []
    clock.skip(seconds=deliveries.LEASE.total_seconds())
    deliver()
    assert outcome() == (True, 204, "")


def test_a_request_that_hangs_holds_up_no_later_event(player, receiver, clock):
    end_a_match(player)
    feed.number_new()
    [hanging] = deliveries.take_due()
    end_a_match(player)
    clock.skip(seconds=deliveries.TURN.total_seconds())
    deliver()
    assert len(receiver.ids) == 1
    assert receiver.ids != list(hanging.deliveries)


def test_what_a_batch_had_no_time_for_goes_in_the_next(player, receiver, monkeypatch):
    monkeypatch.setattr(sending, "BEGIN_WITHIN_SECONDS", 0)
    for _ in range(sending.AT_ONCE + 1):
        end_a_match(player)
    for sent in (sending.AT_ONCE, sending.AT_ONCE + 1):
        deliver()
        assert len(set(receiver.ids)) == len(receiver.ids) == sent


def test_an_event_calls_a_worker_and_the_sweeper_stands_in(
    player, receiver, worker, clock, monkeypatch
):
    woken = []
    monkeypatch.setattr(dispatcher.dispatcher, "wake", lambda: woken.append(True))
    monkeypatch.setattr(events, "_next_call_at", 0)
    worker.hold()
    player.post(BUG_REPORTS, {"body": "Stuck"})
    assert worker.held == [("community.deliver", ())]
    clock.skip(seconds=3)
    dispatcher.make_up_for_lost_tasks()
    assert woken
    assert not deliveries.late_webhooks().exists()
    feed.number_new()
    clock.skip(minutes=5)
    assert deliveries.late_webhooks().exists()
