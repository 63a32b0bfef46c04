// The check program that trials.py runs. It is built on the code in docs/clients/java.md.
import java.util.*;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import tefuda.ApiException;
import tefuda.model.*;

public class Check {
    static void check(boolean holds) {
        if (!holds) throw new AssertionError();
    }

    static Connection newPlayer(String url) throws Exception {
        var me = new Connection(url, null).players.createPlayer(null, new PlayerName());
        return new Connection(url, me.getToken());
    }

    static Match finish(Connection api, Match start) throws Exception {
        var events = new ArrayList<Event>();
        var turn = new AtomicInteger();
        // Taking turns through the list sends back many kinds of action.
        Match end = api.play(start, events::add, match ->
            match.getLegalActions().get(turn.getAndIncrement() % match.getLegalActions().size()));
        check(end.getStatus().equals("finished") && events.size() == end.getVersion());
        for (int i = 0; i < events.size(); i++) {
            check(events.get(i).getSeq() == i + 1 && !events.get(i).getType().equals("timed_out"));
        }
        var scores = api.matches.getRecord(end.getId(), null).getScores();
        check(scores.get(0).equals(end.getSeats().get(0).getScore()));
        return end;
    }

    static Problem refusal(Connection api) throws Exception {
        try {
            throw new AssertionError(api.games.getGame("chess", "ja"));
        } catch (ApiException error) {
            check(Http.problem(error).getDetail().contains("ません"));
            return Http.problem(error);
        }
    }

    static void playAloneAndTogether(Game game, Connection me, Connection friend) throws Exception {
        Preset preset = game.getPresets().get(game.getPresets().size() - 1);
        var settings = new NewMatch().game(game.getId()).rounds(1).cpuLevel("easy");
        settings.rules(preset.getRuleIds());
        Match solo = finish(me, me.matches.createMatch(settings, null, null, null, null));
        check(preset.getId().equals(solo.getPreset()));
        Review review = me.matches.getReview(solo.getId(), null);
        check(review.getDecisions() != null || review.getProgress() != null);
        System.out.println(game.getId() + " solo");

        Match table = me.matches.createMatch(settings.humans(2), null, null, null, null);
        var invitation = new Invitation().inviteCode(table.getInviteCode());
        Match joined = friend.tables.joinByInviteCode(invitation, null, null, null);
        var theirs = new FutureTask<>(() -> finish(friend, joined));
        new Thread(theirs).start();
        check(finish(me, table).getSeats().equals(theirs.get().getSeats()));
        System.out.println(game.getId() + " table");
    }

    static void playEveryGame(Connection me, Connection friend) throws Exception {
        check(me.players.updateMe(null, new PlayerName().name("パンダ")).getName().equals("パンダ"));
        check(refusal(me).getCode().equals("not_found"));
        for (Game game : me.games.listGames(null).getResults()) {
            me.community.countView(game.getId(), null);
            playAloneAndTogether(game, me, friend);
        }
        MatchPage page = me.matches.listMatches(1, null, null, null, null);
        MatchPage next = me.matches.listMatches(1, page.getNextCursor(), null, null, null);
        check(!next.getResults().get(0).getId().equals(page.getResults().get(0).getId()));
    }

    static void readEverything(Connection api) throws Exception {
        var out = System.out;
        api.games.listGames(null).getResults().forEach(game -> out.println("catalogue " + game.getId()));
        var lobby = api.tables.listLobby(null, null, null, null, null);
        lobby.getResults().forEach(match -> out.println("lobby " + match.getGame()));
        var history = api.matches.listMyMatches(null, null, null, null, null);
        history.getResults().forEach(row -> out.println("history " + row.getGame()));
        api.players.getMyStats(null).getGames().forEach(each -> out.println("stats " + each.getGame()));
        var finished = api.matches.listMatches(null, null, List.of("finished"), null, null);
        for (Match listed : finished.getResults()) {
            Match match = api.matches.getMatch(listed.getId(), 0, null, null);
            out.println("status " + match.getStatus());
            match.getEvents().forEach(event -> out.println("event " + event.getType()));
            check(api.matches.getReplay(match.getId(), null, null).getSteps().get(0).getAction() == null);
            out.println("record " + api.matches.getRecord(match.getId(), null).getGame());
        }
        out.println("problem " + refusal(api).getCode());
    }

    public static void main(String[] args) throws Exception {
        if (args[0].equals("play")) playEveryGame(newPlayer(args[1]), newPlayer(args[1]));
        else readEverything(new Connection(args[1], args[2]));
    }
}
