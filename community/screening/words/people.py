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

# Kanji that are popular in given names. Parents pair them in more ways than a dictionary lists.
NAME_KANJI = """
陽翔結愛菜奈那美咲花華香佳果歌桜葵凛凜莉梨里理璃乃音心優悠裕祐佑友勇雄大太汰郎朗斗人翼蓮湊樹
颯蒼碧奏真麻央桃杏紗沙彩綾絢芽衣依唯由夢羽海空陸晴春夏秋冬千智知和一二三健賢拓匠航康浩幸光輝
希紀貴生介輔助平也哉矢弥司志史子恵絵江瑛英詩紬澪葉月星琉龍竜遥遼涼亮良隼駿俊慎伸直尚明朱茜楓
柚琴鈴玲怜礼萌未実日向茉凪律新暖朝旭壮爽聡宗誠聖成正将翠柊伊織緒帆穂寧々吾悟馬磨士之雅啓圭慶
多海輔伶柊惺晃晄暉凌稜諒嶺快魁慧恭京郁雪夕妃姫舞芳菫百寿珠瑠麗七望歩温穏叶栞雫宙昴
"""

ENGLISH_GIVEN_NAMES = """
aaliyah aaron abbie abby abigail adam addison adrian aiden aisha alan albert alex alexander alexis
alfie alice alicia allison alyssa amanda amelia amy andre andrew andy angela anna anne annie anthony
archie aria arjun arthur asher ashley aubrey audrey austin ava ayden becky bella ben benjamin beth
bethany billy blake bob bobby brady brandon brayden brian brianna brooke bryan bryce caleb callum
cameron camila carl carlos caroline catherine charles charlie charlotte chelsea chloe chris
christopher claire clara cody colin colton connor daisy dan daniel danny darius dave david dean
declan delaney derek deshawn destiny diana diego dominic dylan easton eddie edward eleanor elena eli
eliana elijah elizabeth ella ellie elliot eloise elsie emily emma eric erin esme esther ethan eva
evan evelyn evie ezra fatima felix finley finn florence frank freddie freya gabriel gavin gemma
george gianna grace grayson greg greyson hailey hannah harper harriet harry harvey hayden hazel
heather helen henry holly hunter ian imogen isaac isabel isabella isla ivy jace jack jackson jacob
jacqueline jake jamal james jamie jane jasmine jason jaxon jayden jeff jennifer jenny jeremy jesse
jessica jim jimmy joe joel joey john johnny jonah jonathan jordan jose joseph josh joshua josie juan
julia julian julie justin kaitlyn karen kate katherine katie kayden kayla kaylee keira keith kelly
ken kendall kennedy kevin kimberly kyle kylie lacey laura lauren layla leah leo levi lewis liam lily
linda lisa lizzie logan lola louis lucas lucia lucy luis luke lydia mackenzie maddie madison maisie
makayla malik marcus margaret maria mark martin mary mason mateo matilda matt matthew max maya megan
melissa mia micah michael michelle miguel mike mila millie mohammed molly morgan nancy naomi natalia
natalie nathan niamh nicholas nick nicole nina noah nora oliver olivia ollie omar oscar owen paige
paisley parker patrick paul peter peyton phoebe poppy priya rachel raj ravi rebecca reece reggie
richard riley robert rory rose rosie ruby ryan sadie sally sam samantha samir samuel santiago sara
sarah savannah scarlett scott sean sebastian seth shawn sienna silas simon skylar sofia sophia
sophie stella stephen steve steven susan sydney tanner taylor tessa theo thomas tilly tim timmy toby
tom tommy tony travis trevor trinity tristan tyler tyrone valentina vanessa victor victoria vincent
violet wendy william wyatt xavier zach zachary zara zoe zoey
"""

ENGLISH_SURNAMES = """
adams ahmed ali allen anderson armstrong bailey baker barker barnes bell bennett black brooks brown
burke burns butler byrne campbell carter castillo chan chapman chen choi clark clarke cohen cole
collins cook cooper costa cox cruz davies davis diaz dixon doe doyle dunn edwards ellis evans
fischer fisher fletcher flores ford foster fox gallagher garcia gardner gibson gomez gonzalez gordon
graham grant gray green griffiths gupta hall hamilton harris harrison hart hayes henderson hernandez
hill holmes howard hudson hughes hunt jackson jenkins johnson jones kelly kennedy khan kim kumar lee
lewis li lin liu lloyd lopez marshall martin martinez mason mendoza meyer miller mills mitchell
moore moreno morgan morris murphy myers nelson nguyen obrien oconnor ortiz owens palmer park parker
patel pearce pereira perez perry peterson phillips porter powell price quinn ramirez reed reyes
richardson rivera roberts robinson rodriguez rogers romero ross rossi russell ryan sanchez sanders
santos schmidt scott shah sharma shaw silva simpson singh smith spencer stevens stewart stone
sullivan taylor thomas thompson torres tran turner vargas walker wallace walsh wang ward warren
watson webb weber wells west white williams wilson wong wood wright yang young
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
