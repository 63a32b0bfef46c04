"""What a new install starts with. From then on it is the operator's to edit."""

from typing import Any

from django.db import migrations

# `version_order("1.0.0")`
FIRST_VERSION = {"version": "1.0.0", "version_order": 10_000_000_001}

RELEASES = [
    {
        "game": "sevens",
        "notes_ja": "七並べを公開しました。CPUの強さは3段階。パスの回数やジョーカーなど、ルールもえらべます。",
        "notes_en": "Sevens is here. Play against three levels of CPU, and choose your own rules, such as the number of passes and the joker.",
    },
    {
        "game": "dobon",
        "notes_ja": "ドボンを公開しました。CPUの強さは3段階。ドボン返しなどのルールもえらべます。",
        "notes_en": "Dobon is here. Play against three levels of CPU, and choose your own rules, such as calling a dobon back.",
    },
]

COMMENT_RULES_JA = """\
コメントは、だれでも読むことができます。みんなが気持ちよく遊べるように、次のことを守ってね。

## 書かないこと

- 自分や友だちの本当の名前
- 住んでいる場所、学校の名前やクラス
- 電話番号、メールアドレス、LINEなどのID
- リンク（URL）や宣伝
- 悪口や、読んだ人がいやな気持ちになる言葉

ほかの人の名前や住んでいる場所、学校、連絡先を聞くのもやめましょう。会う約束もしないでね。ニックネームにも、同じルールがあります。

## ルールに合わないとき

コメントは自動でチェックされ、ルールに合わないものは投稿できません。チェックはまちがえることもあるので、そのときは言い方を変えてみてね。

運営は、コメントを消したり、確認が終わるまでかくしたり、ニックネームをつけ直したりすることがあります。しばらくの間、コメントや名前の変更をできなくすることもあります。その間も、ゲームでは遊べます。

## こまったときは

いやなコメントや名前を見つけたら、返事はしないで「通報」してね。だれが通報したかは、相手には知らされません。こわいと思ったら、おうちの人や先生にすぐ相談しましょう。

自分のコメントは、いつでも消せます。
"""

COMMENT_RULES_EN = """\
Anyone can read the comments. Please follow these rules, so that everyone has a good time.

## Leave these out

- Real names, yours or a friend's
- Where you live, your school or your class
- Phone numbers, e-mail addresses and IDs for chat apps
- Links and adverts
- Insults, or anything that could upset someone

Don't ask other people for their details either, and never arrange to meet. The same rules apply to nicknames.

## If something breaks the rules

Comments are checked automatically, and one that breaks the rules can't be posted. The check sometimes gets it wrong. If it does, try saying it another way.

Staff may remove a comment, hide it until they have read it, or replace a nickname. They may also stop a player from commenting or changing name for a while. That player can still play.

## If something bothers you

If you see a nasty comment or name, don't answer it: report it. The other person isn't told who reported them. If anything scares you, tell a parent or a teacher right away.

You can delete your own comments at any time.
"""

PRIVACY_JA = """\
このサービスは、ゲストとして遊べます。本当の名前、メールアドレス、パスワードを聞くことはありません。よくわからないところは、おうちの人といっしょに読んでね。

## ほかの人に見えるもの

- ニックネームと、プレイヤーごとの番号（ID）
- 書いたコメント
- 対戦のようす（いっしょに遊んだ人に見えます。公開の対戦は、ほかのプレイヤーにも見えます）

## 保存するもの

| 保存するもの | 期間 |
|---|---|
| ニックネーム、ID、はじめた日時 | プレイヤーを削除するまで |
| 端末を見分ける合言葉（トークン）のハッシュ | その端末をサインアウトさせるか、プレイヤーを削除するまで |
| 引き継ぎコードのハッシュ | 引き継ぎが終わるまで（長くて30日） |
| コメントと評価 | 自分で消すか、プレイヤーを削除するまで |
| 通報 | 長くても、プレイヤーを削除するまで |
| 不具合の報告（文章、対戦のID、ゲームとアプリのバージョン、ブラウザーの種類とバージョン） | プレイヤーを削除するまで |
| 自動チェックで使えなかったコメントや名前 | 7日間 |
| 対戦の記録 | 対戦が終わったあとも残ります |
| 運営の対応の記録 | 残ります（コメントの文章は入りません） |
| その記録の中のニックネーム（運営がつけ直す前のものや、確認したもの） | 自分で名前を変えるか、プレイヤーを削除するまで |

ハッシュとは、もとにもどせない形に変えた値のことです。不具合の報告、通報、自動チェックで使えなかった文章、運営が消したコメントは、運営だけが読めます。

## IPアドレスとCookie

このサービスのデータベースに、プレイヤーのIPアドレスは保存しません。アクセスが多すぎないかを調べるためと、閲覧数を1日1回だけ数えるために、秘密のかぎを使ったハッシュにして使います。アクセス回数のハッシュは1時間ほどで、閲覧数のハッシュは次の日に消えます。

ゲームやコメントに、Cookieは使いません。

## データを消すには

プレイヤーを削除すると、ニックネーム、トークン、引き継ぎコード、コメント、評価、通報、不具合の報告、自動チェックで使えなかった文章が消えます。もとにはもどせません。対戦の記録は、ニックネームのない形で残ります。
"""

PRIVACY_EN = """\
You play here as a guest. We never ask for a real name, an e-mail address or a password. If any of this is hard to follow, read it with a parent.

## What other people see

- Your nickname and your player ID
- Your comments
- Your matches: the people you play with see them, and any player can watch a public one

## What we keep

| What | For how long |
|---|---|
| Your nickname, your ID and when you started | Until you delete your player |
| A hash of each device's secret token | Until that device is signed out, or you delete your player |
| A hash of your transfer code | Until the transfer is done, and 30 days at most |
| Your comments and ratings | Until you delete them, or your player |
| Your reports of comments and names | At most until you delete your player |
| Your bug reports: the text, the match's ID, the game's and the app's versions, and your browser's kind and version | Until you delete your player |
| Comments and names that the automatic check refused | 7 days |
| Records of matches | They stay after the match ends |
| A log of what staff decided | It stays, and holds no comment's text |
| In that log, a nickname that staff replaced or checked | Until you change your name, or delete your player |

A hash is a scrambled form that can't be turned back. Only staff can read bug reports, reports, refused texts and comments that staff removed.

## IP addresses and cookies

This service's database holds no player's IP address. To slow down floods of requests, and to count each viewer once a day, it uses a hash of the address made with a secret key. The hashes that count requests last about an hour, and those that count views are deleted the next day.

Playing and commenting use no cookies.

## Deleting your data

Deleting your player erases your nickname, tokens, transfer code, comments, ratings, reports, bug reports and refused texts. It can't be undone. Records of your matches stay, without your nickname.
"""

STREAMING_JA = """\
ここで遊んでいるようすは、動画にしたり、配信したりしてかまいません。運営への連絡はいりません。

## 気をつけること

- **引き継ぎコードは、ぜったいに映さないでください。** 見た人が、あなたのプレイヤーを使えてしまいます。
- 招待コードが映ると、見た人がその対戦に入れます。
- ほかの人との対戦を生配信すると、あなたの手札が相手にも見えてしまいます。
- ほかの人のニックネームやコメントが映るときは、からかったり悪く言ったりしないでください。
- 自分の顔や本当の名前、住んでいる場所がわからないように気をつけましょう。

子どもが配信するときは、先におうちの人に相談して、配信するサービスの年齢のルールを守ってね。アプリの絵や音楽については、そのアプリのルールも確認してください。
"""

STREAMING_EN = """\
You are welcome to record and stream your games here. There is no need to ask us first.

## Take care

- **Never show a transfer code.** Anyone who sees it can take over your player.
- Anyone who sees an invite code can join that match.
- If you stream a match against other people live, they can see your cards too.
- If other people's nicknames or comments are on screen, don't mock or insult them.
- Be careful not to give away your face, your real name or where you live.

If you are a child, ask a parent first, and follow the streaming site's age rules. The art and music of the app that you play in may have rules of their own.
"""

# Lists are newest first, so the last one here leads.
NOTICES = [
    {
        "slug": "streaming",
        "title_ja": "動画や配信について",
        "body_ja": STREAMING_JA,
        "title_en": "Videos and streaming",
        "body_en": STREAMING_EN,
    },
    {
        "slug": "privacy",
        "title_ja": "プライバシーについて",
        "body_ja": PRIVACY_JA,
        "title_en": "Privacy",
        "body_en": PRIVACY_EN,
    },
    {
        "slug": "comment-rules",
        "title_ja": "コメントのルール",
        "body_ja": COMMENT_RULES_JA,
        "title_en": "Comment rules",
        "body_en": COMMENT_RULES_EN,
    },
]


def add(apps: Any, schema_editor: Any) -> None:
    releases = apps.get_model("community", "Release").objects
    notices = apps.get_model("community", "Notice").objects
    for release in RELEASES:
        fields = release | {"published": True}
        releases.get_or_create(game=release["game"], **FIRST_VERSION, defaults=fields)
    for notice in NOTICES:
        notices.get_or_create(slug=notice["slug"], published=True, defaults=notice)


class Migration(migrations.Migration):
    dependencies = [("community", "0002_community")]
    operations = [migrations.RunPython(add, migrations.RunPython.noop)]
