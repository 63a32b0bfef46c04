"""The messages that a child reads when a text is refused. They never repeat the text."""

from collections.abc import Mapping

from community.screening.verdict import Reason
from config.base.text import Text

MESSAGES: Mapping[Reason, Text] = {
    "url": Text(
        "Links can't go in comments. Please take the link out and try again.",
        "コメントにリンク（URL）は書けません。リンクを消して、もう一度送ってね。",
    ),
    "contact": Text(
        "To keep everyone safe, please don't share or ask for phone numbers, e-mail addresses, "
        "app IDs or photos, or plan to meet.",
        "みんなの安全のため、電話番号やメール、アプリのID、写真を教えたり聞いたり、"
        "会う約束をしたりするのはやめようね。",
    ),
    "address": Text(
        "Anyone can read this, so please don't say where you live, or ask where others live.",
        "コメントはだれでも読めます。住んでいる場所は、書いたり聞いたりしないでね。",
    ),
    "school": Text(
        "Anyone can read this, so please don't name your school or class, or ask about others'.",
        "コメントはだれでも読めます。学校の名前やクラスは、書いたり聞いたりしないでね。",
    ),
    "name": Text(
        "Please don't write or ask for real names, yours or a friend's. Nicknames are fine!",
        "自分や友だちの本当の名前は、書いたり聞いたりしないでね。ニックネームならだいじょうぶ！",
    ),
    "abuse": Text(
        "Some of these words might upset someone. Could you say it another way?",
        "読んだ人がいやな気持ちになるかもしれない言葉があります。ほかの言い方にしてみてね。",
    ),
}

NAME_MESSAGES: Mapping[Reason, Text] = {
    "url": Text(
        "A name can't have a link in it. Please pick another one.",
        "名前にリンク（URL）は入れられません。ほかの名前にしてね。",
    ),
    "contact": Text(
        "To keep you safe, a name can't have a phone number, an e-mail address or an app ID in it.",
        "安全のため、名前に電話番号やメール、アプリのIDは入れないでね。",
    ),
    "address": Text(
        "Anyone can see your name, so please leave out where you live.",
        "名前はだれでも見られます。住んでいる場所は入れないでね。",
    ),
    "school": Text(
        "Anyone can see your name, so please leave out your school and class.",
        "名前はだれでも見られます。学校の名前やクラスは入れないでね。",
    ),
    "name": Text(
        "That looks like a real name, or like staff or a computer player. Please pick a nickname!",
        "本当の名前や、スタッフやコンピューターとまちがえそうな名前は使えません。"
        "ニックネームを考えてみてね。",
    ),
    "abuse": Text(
        "That name might upset someone. Please pick another one.",
        "見た人がいやな気持ちになるかもしれない名前です。ほかの名前にしてね。",
    ),
}
