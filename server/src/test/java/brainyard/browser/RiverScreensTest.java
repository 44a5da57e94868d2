package brainyard.browser;

import brainyard.json.Json;
import brainyard.river.RiverMove;
import brainyard.support.Puzzles;
import brainyard.support.Visitor;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RiverScreensTest extends ScreensTest {
    @Test
    void riverCrossing() {
        String code = visitor.sitDown("river", "{}", "Ana", LONG_NAME);
        check("look away");
        visitor.press("I’m ready");
        check("Tap who rides");
        checkDialog("Leave", "Take a break");
        checkDialog("How to play", "Mind who stays together");
        visitor.tap("Cabbage");
        visitor.press("Cross the river");
        check("would eat");

        visitor.bot()
                .play(
                        code,
                        0,
                        Puzzles.CLASSIC_SOLUTION.stream()
                                .limit(5)
                                .map(RiverMove.Cross::new)
                                .toArray());
        page.reload();
        visitor.tap("Cabbage");
        check("7 of 15");
        page.route("**/moves", route -> route.abort(), new Page.RouteOptions().setTimes(1));
        visitor.press("Cross the river");
        check("connection was lost");

        visitor.bot()
                .play(
                        code,
                        0,
                        Puzzles.CLASSIC_SOLUTION.stream()
                                .skip(5)
                                .map(RiverMove.Cross::new)
                                .toArray());
        page.reload();
        check("Ana crossed in 9 moves");
        visitor.bot().row(code, 1, 7);
        page.reload();
        check("wins!");
    }

    @Test
    void riverCrossingAlone() {
        visitor.sitDown("river", "{'limit': 999}", LONG_NAME);
        check("Get everyone across");
        visitor.press("I’m ready");
        visitor.press("Hint");
        check("Hint: send");
        visitor.tap("Cabbage");
        visitor.press("Cross the river");
        check("would eat");
        visitor.press("Leave");
        visitor.press("Give up");
        check("Not this time");
    }

    @Test
    void puzzlesReviewAndMaker() {
        page.navigate("/puzzles");
        check("The daily puzzle");
        page.navigate("/daily");
        check("Par is");
        visitor.tap("Play alone");
        visitor.sees("Get everyone across");
        visitor.bot().solve(visitor.view().get("code").asText(), 0);
        page.reload();
        check("Everyone is across");
        visitor.role(AriaRole.LINK, "Review and replay").click();
        check("The map");
        visitor.role(AriaRole.LINK, "Watch: A best way").click();
        visitor.tap("Pause");
        check("A best way");
        page.navigate("/puzzles/maker");
        visitor.tap("Outnumbers");
        check("Rule 3 needs someone");
    }

    @Test
    void aCastOfTenIsComfortableOnAPhoneAndALaptop() {
        screens = List.of(Visitor.Screen.PHONE, Visitor.Screen.LAPTOP);
        visitor.sitDown("river", Json.write(Map.of("puzzle", Puzzles.sheepAndWolves(5, 4))), "Ana");
        visitor.press("I’m ready");
        check("0 of ");
        Stream.of("Sheep 1", "Sheep 2", "Wolf 1", "Wolf 2").forEach(visitor::tap);
        check("0 of ");
        visitor.press("Cross the river");
        check("1 of ");
    }
}
