#pragma once

// What a game gives the application, and runGame(), which is the whole of its main(). See docs/application.md.
//
//     int main(int argc, char** argv) {
//         return kke::runGame(argc, argv, {.name = "farm_demo", .create = FarmGame::create});
//     }

#include <kke/app/App.h>
#include <kke/app/Vantage.h>
#include <kke/core/DataReader.h>
#include <kke/core/StateHash.h>
#include <kke/render/Renderer.h>
#include <kke/ui/Canvas.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace kke {

/// The keys that edit text, as TickInput::typed holds them. Those that are held down repeat.
namespace edit_key {
inline constexpr char kHome = '\x01';
inline constexpr char kLeft = '\x02';
inline constexpr char kSelectAll = '\x03';
inline constexpr char kEnd = '\x05';
inline constexpr char kRight = '\x06';
inline constexpr char kBackspace = '\b';
inline constexpr char kTab = '\t';
inline constexpr char kEnter = '\n';
inline constexpr char kEscape = '\x1b';
inline constexpr char kDelete = '\x7f';
} // namespace edit_key

/// All that reaches the world in one tick. A replay is a list of these.
struct TickInput {
    std::vector<Actions> players;      ///< By seat; at least one. Those of an empty seat rest.
    std::vector<std::string> commands; ///< From menus, through App::command().
    Seated seated{1};                  ///< It may change in any tick, and a seat keeps its number.

    std::vector<NetEvent> network; ///< What has happened online since the last tick, in order.

    /// s: the clock that all machines share; 0 while offline. It steps by about kTickSeconds, and more after a hitch.
    double networkSeconds = 0;

    /// While App::typing: UTF-8, with the control codes of `edit_key`.
    std::string typed;

    bool quitAsked = false; ///< See App::asksBeforeQuitting.

    bool operator==(const TickInput&) const = default;
};

struct FrameTime {
    float seconds = 0;  ///< Since the last frame.
    float fraction = 1; ///< 0..1: how far to draw things from the last tick but one to the last.
    double clock = 0;   ///< s of game time, as drawn.
};

class Game {
public:
    virtual ~Game() = default;

    /// Advances the world by kTickSeconds. Nothing else may change it.
    virtual void tick(const TickInput& input) = 0;

    /// With --autopilot, before each tick: plays, by setting the first player's actions.
    virtual void autopilot(Actions& /*actions*/) {}

    /// The same for each other seat that is taken.
    virtual void autopilotGuest(int /*seat*/, Actions& /*actions*/) {}

    /// Once a frame, drawn or not: moves on what is only seen and heard, such as clips, particles and the camera.
    virtual void animate(const FrameTime& /*time*/) {}

    /// `draws` has been cleared, and `views` is empty: add one to four.
    virtual void draw(DrawList& draws, std::vector<View>& views) = 0;

    /// Beneath the application's panel.
    virtual void drawInterface(Canvas& /*canvas*/) {}

    /// Adds everything that tick() changes.
    virtual void hashState(StateHash& hash) const = 0;

    /// Adds its keys to the object that --report writes.
    virtual void report(Value& /*report*/) const {}

    /// When the file of --scene is saved: the old game says where the first player is, and the new one puts them there.
    [[nodiscard]] virtual std::optional<Vantage> vantage() const { return std::nullopt; }
    virtual void resume(const Vantage& /*vantage*/) {}
};

/// A flag of the game's own.
struct GameFlag {
    std::string name; ///< "--lineup"; or, with no dashes, a word that must be given.
    std::string help;

    /// Takes the value, and must outlive runGame(). A Vec3 is written X,Y,Z. A replay keeps a Path absolute.
    std::variant<bool*, int*, float*, std::string*, Vec3*, Path*> target;
    Range range;          ///< For a number.
    std::string variable; ///< An environment variable that stands in for it; may be empty.
};

struct GameDefinition {
    std::string name;  ///< The program's; also that of its folder among the user's.
    Path folder;       ///< Of its own files: absolute, or from `games/`. Empty for `games/NAME`.
    std::string title; ///< For the window and the panel. A `game.json` in its folder overrides it, and the next two.
    std::string description;
    std::string version = "0.1.0"; ///< Online, it must be the host's.
    std::string bindingsFile = "input.json";
    std::string autopilotVariable; ///< An environment variable that stands in for --autopilot; may be empty.
    std::uint32_t seed = 1;        ///< Unless --seed gives another.
    float tourSeconds = 10;        ///< How long the autopilot plays where nobody can stop it.
    bool intro = true;
    bool pauses = true;       ///< Whether the world stands still while the menu is open.
    int seats = 1;            ///< 1 to 4: how many can play on one screen.
    bool online = false;      ///< Whether it has the flags and the menu page for playing online.
    bool reloadsScene = true; ///< Whether it starts afresh when the file of --scene is saved.
    std::vector<GameFlag> flags;

    /// Loads the game. It runs on a thread of its own while the window shows its progress.
    std::function<Result<std::unique_ptr<Game>>(App&)> create;
};

/// Reads the command line, opens the window, and plays until the end. Returns the exit status: 0 for success, 1 for
/// bad data or a failed run, 2 for a wrong call.
[[nodiscard]] int runGame(int argc, const char* const* argv, const GameDefinition& definition);

} // namespace kke
