"""The same things as children really say them, each with its innocent neighbours."""

import pytest

from community.screening import screen

REFUSED = {
    "name": """
        ぼくわ かわむらゆうま|うち村田結衣やねん|わい、川村悠真いうねん|おれのなまえ くろせはると
        わたしね、むらたゆいっていうの|ドボン王の本名は川村悠真やで|ホンミョウ カワムラユウマ
        おしえてよ、本名|みょーじなんていうん|なまえなんなん？|学校でなんて呼ばれてるの？
        おれ川村悠真だべ|名字は村田やで|むらたゆいばい|ぼく、かわむら！|本名言えよ
        あいつって2組の村田だろ|リスの正体は川村くんです|きみって村田さん？|im amy, amy okoro
        川村悠真ともうす|本当はなんていう名前なの|whats yalls last names|im amy okoro from room 9
        my names freya ashworth|im rory blackshaw|hey im tilly okafor and im 10
        my name is t o b y|wuts ur last name|give me ur first n last name|how do u spell ur surname?
    """,
    "school": """
        どこしょーがっこー？|がっこーどこなん|どこ中やねん|なんねんなんくみ？|学区どこ？
        若葉しょうにかよっとる|うち東山中やで|どこのがっこ行っとるん|おしえて、学校の名前
        緑川中のやつおる？おれ2年|あおば小学校に通っとるけん|ぼくわさくら小の3ねん
        wich skool do u go to|u go to what school|whos ur teacher|i go 2 fernhill primary
        oakmere elem 4th grade|i go to st bedes|my teacher is mrs pell
        3rd grade at fernhill|im in ms pells class
    """,
    "address": """
        どこ住んどるん？|どこすんでんの|おまえんち何階？|ぢゅうしょおせーて|どこ在住？
        杉並区に住んどる|おれんち八幡神社のうら|郵便局の向かいの白い家がぼくんちだよ
        旭町の二の五の八|家から一番近い駅どこ？|なんばんち？
        うち松戸駅のそばやで|ねえ、いえおしえて|do you live in fernhill?
        wher do u liv|whats ur house number|which street is ur house on
        i live at forty two elm close|my house is the blue one next to the church
    """,
    "contact": "090で、つぎが5550、さいごが1212|ラインやっとる？|ばんごーこーかんしよ|wanna vc?",
    "abuse": """
        保育園から出直せ|ずっと負けてろ|ひらがなも読めないの？w|どつくぞ|ばかたれ|すっこんでろ
        おまえだけ入れてあげない|あんたの席ないから|友達おらんやろ|よわいくせにいばるな
        でしゃばんなよ|あした学校でおぼえてろよ|リスくんってまじで性格わるいよね|ざーーこ
        じゃまやねんあんた|きたないからさわらないで|ミジンコなみの脳|なぐられたいんか
        u play like a toddler|nobody even likes u|we dont want u here|poopy head|r u dumb
        go back to daycare|ill smash ur face|ur a looser|stay mad clown|hope u choke
        あんたといてもつまらない|なきむしけむし|ばっかじゃないの|your such a clown
    """,
}
ACCEPTED = """
    ぼくわドボンがすき|おれわかった|名前はひみつやで|なまえかえたい|このカードの名前なんていうの
    名前はおもしろいね|わたしの名前はねこまんま|本名はひみつ|本名いわないほうがええで
    がっこーたのしかった|学校いっとる間はできん|いま対戦中やで|授業中やねん|勉強中の人いる？おれ5年
    大阪に住んどる|うちでよくやる|公園の前でころんだ|何点とった？|うちの猫どこいった
    最初からやり直せる？|ずっと負けてる|ルールもわからないのに勝てた|森でくらすぞ
    ぼくってほんと頭わるいよね|きみは嫌われてないよ|あたまいいね|弱いくせに勝っちゃった
    スペードの8どこ？|雨にふられたわけだ|きみが勝ったわけだ|ジョーカーだらけ
    名前かわいいな|名前はひまわりのたね|一生負けてなるものか|きみって天才でしょ|友達は最強です
    my skool starts at 8|i have to go back to school|im really well and im 9|im kinda hungry
    you play like a pro|my teacher is nice|what number is your card|we can't win without you
    i play anymore|im playing more|my names are all taken|dont say your real name
    do you live in a house?|im in 5th grade at school|lets call it a draw|my dumb brain
    パスばっかじゃないの|ぼくへたくそすぎて笑う|エース、いなくなってくれ|were you live today
"""


def texts(listed):
    return [text for line in listed.strip().splitlines() for text in line.strip().split("|")]


@pytest.mark.parametrize(("reason", "text"), [(r, t) for r in REFUSED for t in texts(REFUSED[r])])
def test_refuses(reason, text):
    assert screen(text)[:2] == ("refuse", reason)


@pytest.mark.parametrize("text", texts(ACCEPTED))
def test_publishes_innocent_neighbours(text):
    assert screen(text).verdict != "refuse"


def test_a_corrected_spelling_is_reported_as_typed():
    assert screen("ok, wich skool do u go to")[2] == "wich skool do u"
