"""Every page that a GET opens, and the roles that it is for. An administrator opens them all."""

MODERATOR, EDITOR = "moderator", "editor"
ANYONE = (MODERATOR, EDITOR, "no-role")
HTML, HTML_NAME = '<script>alert("x")</script><img src=x onerror=alert(1)>', '"><img src=x>'

PAGES = {
    "": ANYONE,
    "?period=weeks": ANYONE,
    "password_change/": ANYONE,
    "two-factor/": ANYONE,
    "two-factor/set-up/": ANYONE,
    "queue/": [MODERATOR],
    "queue/?show=held": [MODERATOR],
    "queue/names/": [MODERATOR],
    "switches/": [MODERATOR],
    "try/": [MODERATOR],
    "model/": [MODERATOR],
    "conversation/{player.pk}/": [MODERATOR],
    "community/comment/": [MODERATOR],
    "community/comment/?author={player.pk}": [MODERATOR],
    "community/comment/{comment.pk}/change/": [MODERATOR],
    "community/player/": [MODERATOR],
    "community/player/{player.pk}/change/": [MODERATOR],
    "community/decision/": [MODERATOR],
    "community/refusal/": [MODERATOR],
    "community/phrase/": [MODERATOR],
    "community/phrase/add/?refusal={refusal.pk}": [MODERATOR],
    "community/phrase/{phrase.pk}/change/": [MODERATOR],
    "community/phrase/{phrase.pk}/delete/": [MODERATOR],
    "community/phrase/{phrase.pk}/history/": [MODERATOR],
    "community/phrase/import/": [MODERATOR],
    "community/phrase/export/": [MODERATOR],
    "community/bugreport/": [MODERATOR],
    "community/bugreport/?player={player.pk}": [MODERATOR],
    "community/bugreport/{report.pk}/change/": [MODERATOR],
    "community/bugreport/export/": [MODERATOR],
    "leaderboards/": [MODERATOR],
    "games/match/": [MODERATOR],
    "games/match/?participants__player={player.pk}": [MODERATOR],
    "games/match/{match.pk}/change/": [MODERATOR],
    "community/release/": [EDITOR],
    "community/release/add/": [EDITOR],
    "community/release/{release.pk}/change/": [EDITOR],
    "community/release/{release.pk}/delete/": [EDITOR],
    "community/release/{release.pk}/history/": [EDITOR],
    "community/notice/": [EDITOR],
    "community/notice/add/": [EDITOR],
    "community/notice/{notice.pk}/change/": [EDITOR],
    "keys/": [],
    "keys/{key.pk}/revoke/": [],
    "webhooks/": [],
    "webhooks/{webhook.pk}/": [],
    "webhooks/{webhook.pk}/rotate/": [],
    "webhooks/{webhook.pk}/revoke/": [],
    "imports/": [],
    "imports/{job.pk}/": [],
    "imports/totals/": [],
    "changes/": [],
    "auth/user/": [],
    "auth/user/add/": [],
    "auth/user/{user.pk}/change/": [],
    "auth/user/{user.pk}/password/": [],
}
# Not even an administrator writes past the services.
CLOSED = [
    "community/comment/add/",
    "community/comment/{comment.pk}/delete/",
    "community/player/{player.pk}/delete/",
    "community/decision/add/",
    "community/bugreport/{report.pk}/delete/",
    "games/match/add/",
    "games/match/{match.pk}/delete/",
]


def url(page, rows):
    return "/admin/" + page.format(**vars(rows))


def html_urls(rows):
    return [url(page, rows) for page in PAGES if "export" not in page]
