// The check program that trials.py runs. It is built on the code in docs/clients/kotlin.md.
import java.util.concurrent.CompletableFuture
import kotlinx.serialization.json.jsonPrimitive
import tefuda.infrastructure.ClientException
import tefuda.models.*

fun newPlayer(url: String) = Connection(url, Connection(url).players.createPlayer().token)

fun Connection.finish(start: Match): Match {
    val events = mutableListOf<Event>()
    var turn = 0
    // Taking turns through the list sends back many kinds of action.
    val end = play(start, events::add) { it.legalActions[turn++ % it.legalActions.size] }
    check(end.status == "finished")
    check(events.map { it.seq } == (1..end.version).toList())
    check(events.none { it.type == "timed_out" })
    check(events.flatMap { it.cards.orEmpty() }.all { it!!.jsonPrimitive.content.isNotEmpty() })
    check(matches.getRecord(end.id).scores == end.seats.map { it.score })
    return end
}

fun Connection.refusal(): Problem = try {
    error("${games.getGame("chess", lang = "ja")} was found")
} catch (error: ClientException) {
    error.problem().also { check("ません" in it.detail) }
}

fun playEveryGame(url: String) {
    val (me, friend) = List(2) { newPlayer(url) }
    check(me.players.updateMe(playerName = PlayerName("パンダ")).name == "パンダ")
    check(me.refusal().code == "not_found")
    for (game in me.games.listGames().results) {
        me.community.countView(game.id)
        val preset = game.presets.last()
        val settings = NewMatch(game.id, rounds = 1, cpuLevel = "easy", rules = preset.ruleIds)
        val solo = me.finish(me.matches.createMatch(settings))
        check(solo.preset == preset.id)
        check(me.matches.getReview(solo.id).run { decisions != null || progress != null })
        println("${game.id} solo")

        val table = me.matches.createMatch(settings.copy(humans = 2))
        val joined = friend.tables.joinByInviteCode(Invitation(table.inviteCode!!))
        val theirs = CompletableFuture.supplyAsync { friend.finish(joined) }
        check(me.finish(table).seats == theirs.get().seats)
        println("${game.id} table")
    }
    val page = me.matches.listMatches(limit = 1)
    check(me.matches.listMatches(cursor = page.nextCursor!!).results[0].id != page.results[0].id)
}

fun Connection.readEverything() {
    games.listGames().results.forEach { println("catalogue ${it.id}") }
    tables.listLobby().results.forEach { println("lobby ${it.game}") }
    matches.listMyMatches().results.forEach { println("history ${it.game}") }
    players.getMyStats().games.forEach { println("stats ${it.game}") }
    for (listed in matches.listMatches(status = listOf("finished")).results) {
        val match = matches.getMatch(listed.id, after = 0)
        println("status ${match.status}")
        match.events.forEach { println("event ${it.type}") }
        check(matches.getReplay(match.id).steps.first().action == null)
        println("record ${matches.getRecord(match.id).game}")
    }
    println("problem ${refusal().code}")
}

fun main(args: Array<String>) =
    if (args[0] == "play") playEveryGame(args[1]) else Connection(args[1], args[2]).readEverything()
