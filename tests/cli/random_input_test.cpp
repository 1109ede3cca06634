// Random keys, clicks and resizes on the full screen. `--rand-seed=N` tries other sequences.
#include "cli/helpers.hpp"
#include "support/session.hpp"

#include <array>
#include <csignal>
#include <random>
#include <set>

using namespace hangman::test;
namespace fs = std::filesystem;

namespace {

constexpr std::string_view term =
    "# Typed by hand\r\n## Week 1\r\ncat | It purrs\r\n  sea lion # loud\r\n\r\n"
    "## Week 2\r\ncat\r\nañil\t| Blue\r\nשלום\r\n한글\r\nR2-D2 (robot)\r\n!!\r\nox";

class RandomInput {
public:
    explicit RandomInput(unsigned seed) : random_(seed) {}

    void send_to(Session& session) {
        const std::size_t kind = below(100);
        if (kind < 4) {
            // It is seldom too small, as no key counts then.
            columns_ = below(10) == 0 ? 1 + below(24) : 24 + below(130);
            rows_ = below(10) == 0 ? 1 + below(8) : 8 + below(45);
            session.claim_size(static_cast<int>(columns_), static_cast<int>(rows_));
        } else if (kind < 16) {
            session.type("\x1B[<0;" + std::to_string(1 + below(columns_ + 1)) + ';' +
                         std::to_string(1 + below(rows_ + 1)) + 'M');
        } else {
            session.type(kind < 31 ? "\r" : kind < 55 ? one_of(special_keys) : one_of(characters));
        }
    }

private:
    // Ctrl-D is Esc too, and can't be taken for the start of the key that follows.
    static constexpr std::array special_keys{
        "\x04",       "\x04",          "\x04",
        "\x1B[A",     "\x1B[B",        "\x1B[B",
        "\x1B[C",     "\x1B[D",        "\x1B[5~",
        "\x1B[6~",    "\x1B[H",        "\x1B[F",
        "\t",         "\x1B[Z",
        "\x1B[B\r42", // On the Words screen, this moves a word.
        "\x7F",       "\x15",          "\x0E",
        "\x1B[3~",    "\x1B[3~",       "\x12",
        "\x1BOP",     "\x1B[<65;5;5M", "\x1B[200~a\r|b\x1B[201~",
        "\x1B[99;9z", "\x1Bx",         "\xFF"};
    static constexpr std::array characters{"1", "1", "2", "3",  "4",  "5",      "6", "6", "6", "7",
                                           "8", "9", "a", "b",  "c",  "d",      "e", "i", "l", "n",
                                           "o", "p", "r", "s",  "t",  "x",      " ", "?", "|", "#",
                                           "*", "ñ", "ש", "ㄱ", "猫", "\u0301", "🇯🇵"};

    std::size_t below(std::size_t count) { return random_() % count; }
    const char* one_of(const auto& keys) { return keys[below(keys.size())]; }

    std::mt19937 random_;
    std::size_t columns_ = 80;
    std::size_t rows_ = 24;
};

/// Starts the menu again whenever the input has left it.
void use_menu(const Player& player, unsigned seed, int steps) {
    for (RandomInput input(seed); steps > 0;) {
        // The emulator stays larger than any size that is claimed, as libvterm can crash on text
        // that was drawn for a larger screen.
        Session menu(player, {}, 160, 60);
        menu.wait_until_echo_is_off();
        menu.claim_size(80, 24);
        bool is_running = menu.wait_until_idle();
        for (; is_running && steps > 0; --steps) {
            input.send_to(menu);
            is_running = menu.wait_until_idle();
        }
        if (is_running) {
            menu.send(SIGINT);
        }
        REQUIRE_MESSAGE(menu.wait_for_exit() == 0, menu.screen());
        CHECK(menu.is_restored());
    }
}

/// A list that was deleted counts too.
std::set<std::string> list_names(const Player& player) {
    std::set<std::string> names;
    for (const auto& file : fs::directory_iterator(player.path() / "home")) {
        const std::string name = file.path().filename();
        if (contains(name, ".txt")) {
            names.insert(name.substr(0, name.rfind(".txt")));
        }
    }
    return names;
}

} // namespace

TEST_CASE("random input never crashes or hangs the menu, and undo brings every byte back") {
    constexpr unsigned sittings = 8;
    const unsigned first = doctest::getContextOptions()->rand_seed * sittings;
    std::size_t edits = 0;
    std::size_t rounds = 0;
    for (unsigned seed = first; seed < first + sittings; ++seed) {
        CAPTURE(seed);
        const Player player(term);
        use_menu(player, seed, 500);

        rounds += player.json({"stats", "--history", "--json", "--all-players"}).size();
        bool is_back = false;
        for (const std::string& name : list_names(player)) {
            const Path list = player.path() / "home" / (name + ".txt");
            for (bool goes_on = true; goes_on; edits += goes_on ? 1 : 0) {
                goes_on = player.run({"-w", list, "undo"}).status == 0;
            }
            is_back = is_back || (exists(list) && read_file(list) == term);
        }
        CHECK(is_back);
    }
    CHECK(edits > 0);
    CHECK(rounds > 0);
}
