"""Pieces of sentences that several detectors share, as patterns."""

from community.screening.rules import either

ME = either("""
    ぼく 僕 わたし 私 あたし おれ 俺 うち 自分 じぶん わたくし おいら 拙者
    (?<![ぁ-ん])(?:あたい|わし|わい(?!わい))
""")
YOU = either("""
    お前 おまえ おまい おめー おめえ てめえ てめー てめぇ あんた きみ 君 あなた 貴様 きさま
""")
YOU_CUES = "お前 おまえ おまい おめ てめ あんた きみ 君 あなた 貴様 きさま"
FRIEND = either("""
    友達 友だち ともだち 友人 親友 しんゆう クラスメ[ーイ]ト 同級生 どうきゅうせい クラス 同クラ
    幼なじみ 幼馴染 おさななじみ 先輩 せんぱい 後輩 こうはい 担任 たんにん 先生 せんせい 彼氏 彼女
    かれし かのじょ 好きな人 好きな子 すきなひと すきなこ 隣 となり 近所 (?:隣|となり)の(?:家|いえ)
    席 班 学校 がっこう 塾 部活 弟 妹 兄 姉 おとうと いもうと 兄ちゃん 姉ちゃん にいちゃん
    ねえちゃん いとこ 母 父 母さん 父さん かあさん とうさん ママ パパ 息子 娘
    [0-9一二三四五六](?:年生?|組|ねん(?:せい)?|くみ)
""")
# Things in the game. A rude word aimed at one of these isn't aimed at a person.
THING = either("""
    カード 手札 てふだ 札 ジョーカー エース キング クイーン ジャック ハート ダイヤ スペード クラブ
    列 広告 バグ エラー ラグ cpu コンピューター? ボット ルール 縛り しばり 革命
    [0-9](?:[ど止]め|切り) (?<![a-z])[ajqk] (?<![0-9])1?[0-9]
""")
TELL = either("""
    教え(?!てもらっ|てくれ(?:た(?!ら)|て)|てあげた|られ|ない|ません|ちゃ|ては|たら[だ危あ]|ず|なく)
    おしえ(?!てもらっ|てくれ(?:た(?!ら)|て)|てあげた|られ|ない|ません|ちゃ|ては|たら[だ危あ]|ず|なく)
    おせーて 知ってる[?] しってる[?] 聞きたい ききたい 教えろ おせえて 知りたい しりたい 聞いていい
    きいていい 聞いても きいても 聞かせて きかせて 言って(?![たるいは]) 書いて(?![たるいはあ])
    かいて(?![たるいはあ]) 晒[しせ] さら[しせ]
""")
GIVE = either(
    "ちょうだい ください(?!と) 下さい くれ(?![たて]) 送って(?![たるも]) おくって(?![たるも])"
)
LETS = either(r"しよ しませんか しない(?:\?|$) しましょ したい できる\? せん\?")
WHAT = either(
    r"(?:何|なに|なん)(?:て(?![こ書か])|という|って|です|なの|だ|や|かな|(?![^\W0-9a-zー]))"
)
WHERE = either("どこ 何処 どちら どのへん どの辺 どのあたり")
WHERE_CUES = "どこ 何処 どちら どの"
# The particles and fillers that may come between a noun and the question about it.
TOPIC = "(?:って|とか|だけ|でも|くらい|ちょっと|こっそり|よかったら|[はをもが、]){0,3}"

YOUR = either("your ur yo you're youre yer")
YOUR_CUES = "ur_ yo_ re_ yer_"
WHATS = either("what'?s what_is wh?at'?s wats wat_is what_was")
# A request. It doesn't match after "never" or "don't", since that is a warning.
ASK = "(?<!never )(?<!n't )(?<!dont )(?<!not )" + either(f"""
    {WHATS} (?:tell|give|send|show|dm|text)(?:_me|_us)? gimme
    (?:can|could|may)_i_(?:have|get|know|ask) drop share post (?:need|want)(?:_to_know)? wanna_know
""")
U = either("you u ya yall y'all")
