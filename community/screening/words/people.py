"""Names of people. The dictionary knows many more in kanji, but few in kana and none in English."""

SURNAMES = """
さとう すずき たかはし たなか いとう わたなべ やまもと なかむら こばやし かとう よしだ やまだ ささき
やまぐち まつもと いのうえ きむら はやし さいとう しみず やまざき やまさき もり あべ いけだ はしもと
やました いしかわ なかじま なかしま まえだ ふじた おがわ ごとう おかだ はせがわ むらかみ こんどう
いしい さかもと えんどう あおき ふじい にしむら ふくだ おおた みうら ふじわら おかもと まつだ
なかがわ なかの はらだ おの たむら たけうち かねこ わだ なかやま いしだ うえだ もりた はら しばた
さかい くどう よこやま みやざき みやもと うちだ たかぎ あんどう たにぐち おおの まるやま いまい
たかだ ふじもと たけだ むらた うえの すぎやま ますだ ひらの おおつか ちば くぼ まつい こじま
いわさき さくらい のぐち まつお のむら きのした きくち さの おおにし すぎもと あらい はまだ すがわら
いちかわ みずの こまつ しまだ こやま たかの ふるかわ にしだ やまうち にしかわ いがらし きたむら
やすだ なかた かわぐち ひらた かわさき いいだ よしかわ ほんだ くぼた さわだ つじ せき よしむら
わたべ いわた なかにし はっとり ひぐち ふくしま かわかみ ながい まつおか たぐち やまなか もりもと
つちや やの ひろせ おざわ あきやま いしはら まつした ばば おおはし まつうら よしおか こいけ あさの
あらき おおくぼ くまがい のだ かわむら ほし おおたに くろだ ほり おざき もちづき ながた ないとう
まつむら にしやま ひらい おおしま いわもと かたやま ほんま はやかわ よこた おかざき おおいし かまた
なりた みやた おだ いしばし しのはら すどう はぎわら たかやま おおさわ こにし くりはら まつばら
みやけ ふくい おおもり おくむら おか うちやま かたおか まつなが くわばら せきぐち きたがわ おくだ
とみた こが はった やぎ よしの なかざわ うえはら いまむら しらいし こいずみ なかお あおやま ひらやま
まきの てらだ しぶや おかむら こだま さかぐち かわい おおやま おのでら みやした おぐら たけなか
あだち おがさわら むらやま あまの さかた にしの すぎうら さかい みずたに ねもと もりした つかもと
かわしま かわの こうの たなべ かわばた ほしの みかみ かんだ とくなが なかい たかせ みやもと あいざわ
さくま たじま いしづか みうら いまだ むらい かない ふじかわ ふじさわ きしもと にしお ほりうち
みやがわ のざき やまかわ つだ あさい ながお かわはら はまぐち はたけやま しらい おおかわ よねだ
いなば たちばな
"""

SURNAME_HEADS = """
あお あか あき あさ あら いし いけ いな いま いわ うえ うち うめ おお おか おく かさ かた かね かみ
かわ きし きた きり くぼ くら くり くろ さか さわ しば しま しも しら すぎ せき たか たけ たに つか
てら とみ とよ なか なが にし はぎ はし はま はやし はら ひがし ひら ひろ ふく ふじ ふる ほそ ほり
まえ まつ まる みず みや むら もり やす やなぎ やま よこ よし わか
"""
SURNAME_TAILS = """
だ た やま かわ がわ もと むら の はら ばら さき ざき しま じま おか うら ぐち さわ ざわ たに はし
ばし した うち ばやし もり せ
"""

GIVEN_NAMES = """
たろう じろう いちろう はなこ はると ゆうと そうた みなと りく ゆうま そうま れん あおい いつき
はるき ゆうき こうき かいと りくと ゆいと あおと あさひ ひなた やまと そら そうすけ ゆうせい たいが
しょうた けんた ゆうた こうた りょうた だいき たくみ はやと かなた えいと ひろと そういちろう
こたろう けんたろう りょうたろう しんたろう りんたろう ゆうすけ こうすけ だいすけ けいすけ しゅん
しょう りょう けん けんじ けんと けいた かずき ともき なおき ひろき ひろし たかし たけし さとし
まこと たくや かずや ともや しょうへい こうへい つばさ かける わたる たける さとる あきら だいち
たいち たいき ゆうだい るい りつ なぎ あやと はるま かずま たくま りゅうせい りゅうのすけ いおり
ひまり ゆい ゆあ ゆな ゆいな めい りん みお つむぎ さくら ひな えま いちか こはる さな あかり りこ
ほのか みゆ みう ここな ここあ ひより かんな りお みさき ななみ あやか はるか ゆうか ゆうな まな
あおば しおり かえで すみれ はな ゆづき みつき みづき さき まい あい あいり りな れな かな かなこ
ゆか ゆき ゆみ えみ まみ なつみ なつき ちひろ ももか もも あゆみ めぐみ さやか ゆうこ けいこ ようこ
ともみ まお まゆ のぞみ ひかり ひかる ことね あやね あやの かのん すず いろは さら ふうか かほ みく
みな なな のあ りさ あんな れい あすか こころ みなみ みほ あや えり かおり なお ひとみ ももこ
りょうま りゅうと りゅうき しょうま しょうご とうま ゆうや ゆうが ゆうし こうが こうたろう けいと
けいご だいご たいせい たいよう はるや まさと まさき まさや ともひろ たかひろ よしき なおと みずき
いぶき かんた げんき しんや しんご しゅんすけ しゅんた りょうすけ けんすけ えいた あゆむ あらた
おうすけ ひびき ふうま れお とわ かずと たつや たつき てつや あつし つよし ゆたか おさむ ひなの
ひなこ なのは はるな はるの かりん まりん りのあ りんか あいか あいな あいみ あかね あんず えみり
さおり さくらこ さな しほ ちなつ ちはる ななこ のどか まなみ みおり みこと みのり みはる みれい もえ
ゆいか ゆうあ ゆきの ゆずき ゆりか ゆり わかな ことは こなつ いと おとは すずか かれん ゆめ ゆず
るな ねね うた すい せな はる あき なつ りの ここ こと ちか みか りか えな れいな まりな かいせい
こうせい はるひ ゆうご けんご しんじ こうじ そう じん がく かい しゅうと らいと りゅう
"""

# Kanji that parents choose now, in pairs that no dictionary could list.
NAME_KANJI = """
陽翔結愛菜奈那美咲花華香佳果歌桜葵凛凜莉梨里理璃乃音心優悠裕祐佑友勇雄大太汰郎朗斗人翼蓮湊樹
颯蒼碧奏真麻央桃杏紗沙彩綾絢芽衣依唯由夢羽海空陸晴春夏秋冬千智知和一二三健賢拓匠航康浩幸光輝
希紀貴生介輔助平也哉矢弥司志史子恵絵江瑛英詩紬澪葉月星琉龍竜遥遼涼亮良隼駿俊慎伸直尚明朱茜楓
柚琴鈴玲怜礼萌未実日向茉凪律新暖朝旭壮爽聡宗誠聖成正将翠柊伊織緒帆穂寧々吾悟馬磨士之雅啓圭慶
多海輔伶柊惺晃晄暉凌稜諒嶺快魁慧恭京郁雪夕妃姫舞芳菫百寿珠瑠麗七望歩温穏叶栞雫宙昴
"""

ENGLISH_GIVEN_NAMES = """
aaron abby abigail adam aiden alex alexander alexis alice alyssa amanda amelia amy andrew andy anna
anne annie anthony aria ashley audrey austin ava bella ben benjamin beth bob bobby brandon brian
brooke caleb cameron carlos caroline charles charlie charlotte chloe chris christopher claire clara
connor dan daniel danny dave david diego dylan eddie edward eleanor elena eli elijah elizabeth ella
ellie emily emma eric erin ethan eva evan evelyn fatima finn freddie gabriel george grace hailey
hannah harper harry hazel henry holly hunter ian isaac isabel isabella isla ivy jack jackson jacob
jake james jamie jane jasmine jason jayden jennifer jenny jessica jim jimmy joe john johnny jonathan
jordan jose joseph josh joshua juan julia justin karen kate katie kayla ken kevin kyle laura lauren
layla leah leo lewis liam lily linda lisa logan lucas lucy luis luke maddie madison maria mark mary
mason matt matthew max maya megan mia michael michelle mike mohammed molly natalie nathan nicholas
nick nicole noah nora oliver olivia omar oscar owen patrick paul peter priya rachel rebecca richard
riley robert rose ruby ryan sam samantha samuel sara sarah scarlett sean sebastian sofia sophia
sophie stephen steve steven susan taylor thomas tim timmy tom tommy tony tyler victoria william
aaliyah adrian aisha alan albert alicia allison angela archie arthur ayden bethany blake brady
brianna bryan carl catherine chelsea cody colin daisy dean derek diana dominic elliot elsie esther
evie felix frank gavin gemma greg hayden heather helen imogen jacqueline jeff jeremy jesse joel
julian julie kaitlyn katherine keith kelly kimberly kylie lola louis lydia mackenzie marcus margaret
martin melissa miguel millie morgan nancy naomi nina paige parker phoebe poppy raj ravi reece sally
samir scott seth shawn simon stella sydney theo toby travis trevor vanessa victor vincent violet
wendy xavier wyatt zach zachary zoe zoey
"""

ENGLISH_SURNAMES = """
adams allen anderson bailey baker barnes bell bennett brooks brown butler campbell carter chan chen
clark clarke collins cook cooper cox cruz davies davis diaz doe edwards evans fisher flores foster
garcia gomez gonzalez gray green hall harris hayes henderson hernandez hill howard hughes jackson
jenkins johnson jones kelly khan kim lee lewis lopez martin martinez miller mitchell moore morgan
morris murphy myers nelson nguyen park parker patel perez perry peterson phillips powell ramirez
reed reyes richardson rivera roberts robinson rodriguez rogers ross russell sanchez sanders scott
singh smith stewart sullivan taylor thomas thompson torres turner walker wang ward watson white
williams ali armstrong black burns chapman cohen cole dixon ellis ford fox gibson gordon graham
grant gupta hamilton harrison hart holmes hunt kennedy kumar lin liu marshall mason mendoza mills
ortiz owens palmer price ryan sharma shaw simpson spencer stevens stone tran wallace warren webb
wells west wilson wong wood wright young
"""

# People and characters whom children talk about. Moderators allow others as they come up.
FAMOUS = """
大谷翔平 おおたにしょうへい 藤井聡太 ふじいそうた 羽生結弦 羽生善治 芦田愛菜 鈴木福 橋本環奈
米津玄師 星野源 新垣結衣 広瀬すず 目黒蓮 平野紫耀 大森元貴 久保建英 三笘薫 八村塁 山本由伸
佐々木朗希 井上尚弥 浅田真央 木村拓哉 宮崎駿 鳥山明 尾田栄一郎 手塚治虫 織田信長 豊臣秀吉 徳川家康
明智光秀 武田信玄 上杉謙信 伊達政宗 真田幸村 坂本龍馬 西郷隆盛 宮本武蔵 源義経 源頼朝 夏目漱石
宮沢賢治 太宰治 野口英世 福沢諭吉 渋沢栄一 野比のび太 野原しんのすけ 竈門炭治郎 工藤新一
江戸川コナン 毛利蘭 五条悟 孫悟空 浦島太郎 武藤遊戯 日向翔陽 さくらももこ shoheiohtani ohtanishohei
taylorswift harrypotter michaeljackson michaeljordan justinbieber jamesbond peterparker stevejobs
charliebrown jacksparrow lewiscarroll tomcruise emmawatson brucelee harrystyles peterpan
"""
