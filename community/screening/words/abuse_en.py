"""Hurtful and sexual English words.

STEMS, REFUSED, ROMAJI and INSULTS are plain words, which also match when stretched, spaced out or
starred. The other lists are patterns.
"""

# Innocent words hardly ever contain these, so they are matched inside longer words too.
STEMS = "fuck bitch nigger faggot asshole bullshit dumbass cocksuck dickhead shithead"

REFUSED = """
fuck fk fuk fuks fukin fuking fck fcking fckin fuc fucc fuq fvck phuck fack fking fkn fkin stfu gtfo
kys shit shits shitty shitting shitted shite shyt dipshit horseshit bitch biatch biotch btch bish
cunt cunts twat twats wanker wankers bastard bastards ass asses arse arsehole asshole jackass fatass
smartass asshat dick dicks cock cocks prick pricks pussy pussies douche douchebag slut sluts slutty
whore whores hoe hoes thot thots skank skanks bollocks tosser scumbag mofo nigga niggas niggaz
niggah niggahs nigguh niggur nigger nig nigs niglet nicca niccas coon coons darkie darkies wetback
wetbacks beaner beaners spic spics chink chinks gook gooks jap japs kike kikes paki pakis raghead
towelhead wigger wiggers honkie honkies fag fags faggot faggy dyke dykes tranny trannies retard
retards retarded tard tards spaz porn porno pornhub hentai nudes boob boobs boobies tit tits titty
titties penis vagina dildo blowjob handjob horny cum jizz orgasm masturbate masturbating sex sexy
sexting rape raped raping rapist pedo milf boner anal
"""

# Japanese in Latin letters.
ROMAJI = "baka aho kimoi uzai kusoyaro korosu chinko manko oppai"

# These pass if writers say them about themselves, and are only flagged if aimed at the game.
INSULTS = "idiot idiots moron morons imbecile stupid stoopid stupidest dumbo dimwit fatso fatty"

SUSPECT = """
wtf damn dammit goddamn crap crappy piss pissed sucks noob noobs nazi hitler queer queers
homo ghetto redneck rednecks negro negros negroes naked nude ugly losers pathetic dumb hos trash
garbage
"""

# Hurtful only when said of someone.
NAMES_CALLED = """
dumb dumbest ugly fat trash garbage losers? noobs? pathetic worthless useless disgusting gross
annoying freak creep jerk clown pig failure fool weirdo brain_?dead brainless gay lame scum psycho
a_joke a_waste a_mistake a_disgrace a_baby autistic crap the_worst retarded smelly stinky dummy
dumb?_?dumb?
"""
