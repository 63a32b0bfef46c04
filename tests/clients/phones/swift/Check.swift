// The check program that trials.py runs. It is built on the code in docs/clients/swift.md.
import Foundation
import Tefuda

func check(_ holds: Bool, line: UInt = #line) { precondition(holds, line: line) }

func newPlayer(_ url: String) async throws -> Connection {
    Connection(url: url, token: try await Connection(url: url).players.createPlayer().token)
}

extension Connection {
    @MainActor func finish(_ start: Match) async throws -> Match {
        var events: [Event] = []
        var turn = 0
        // Taking turns through the list sends back many kinds of action.
        let end = try await play(start, show: { events.append($0) }) { match in
            turn += 1
            return match.legalActions[turn % match.legalActions.count]
        }
        check(end.status == "finished" && events.map(\.seq) == Array(1...end.version))
        check(!events.contains { $0.type == "timed_out" })
        check(events.flatMap { $0.cards ?? [] }.allSatisfy { $0.stringValue != nil || $0.intValue != nil })
        check(abs(end.serverTime.timeIntervalSinceNow) < 60)
        check(try await matches.getRecord(id: end.id).scores == end.seats.map(\.score))
        return end
    }

    func refusal() async -> Problem {
        do {
            let game = try await games.getGame(game: "chess", lang: "ja")
            fatalError("\(game) was found")
        } catch {
            check(problem(in: error)!.detail.contains("ません"))
            return problem(in: error)!
        }
    }

    func playAloneAndTogether(_ game: Game, with friend: Connection) async throws {
        let preset = game.presets.last!
        var settings = NewMatch(game: game.id, cpuLevel: "easy", rounds: 1, rules: preset.ruleIds)
        let solo = try await finish(matches.createMatch(newMatch: settings))
        let review = try await matches.getReview(id: solo.id)
        check(solo.preset == preset.id && (review.decisions != nil || review.progress != nil))
        print("\(game.id) solo")

        settings.humans = 2
        let table = try await matches.createMatch(newMatch: settings)
        let invitation = Invitation(inviteCode: table.inviteCode!)
        async let theirs = friend.finish(friend.tables.joinByInviteCode(invitation: invitation))
        let mine = try await finish(table)
        check(try await theirs.seats == mine.seats)
        print("\(game.id) table")
    }

    func playEveryGame(with friend: Connection) async throws {
        check(try await players.updateMe(playerName: PlayerName(name: "パンダ")).name == "パンダ")
        check(await refusal().code == "not_found")
        for game in try await games.listGames().results {
            try await community.countView(game: game.id)
            try await playAloneAndTogether(game, with: friend)
        }
        let page = try await matches.listMatches(limit: 1)
        check(try await matches.listMatches(cursor: page.nextCursor!).results[0].id != page.results[0].id)
    }

    func readEverything() async throws {
        for game in try await games.listGames().results { print("catalogue \(game.id)") }
        for match in try await tables.listLobby().results { print("lobby \(match.game)") }
        for row in try await matches.listMyMatches().results { print("history \(row.game)") }
        for stats in try await players.getMyStats().games { print("stats \(stats.game)") }
        for listed in try await matches.listMatches(status: ["finished"]).results {
            let match = try await matches.getMatch(id: listed.id, after: 0)
            print("status \(match.status)")
            for event in match.events { print("event \(event.type)") }
            check(try await matches.getReplay(id: match.id).steps[0].action == nil)
            print("record \(try await matches.getRecord(id: match.id).game)")
        }
        print("problem \(await refusal().code)")
    }
}

@main struct Check {
    static func main() async throws {
        let args = Array(CommandLine.arguments.dropFirst())
        if args[0] == "play" {
            try await newPlayer(args[1]).playEveryGame(with: newPlayer(args[1]))
        } else {
            try await Connection(url: args[1], token: args[2]).readEverything()
        }
    }
}
