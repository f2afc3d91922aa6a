#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/days.hpp"
#include "cursus/core/dice.hpp"
#include "cursus/core/event.hpp"
#include "cursus/core/fault.hpp"
#include "cursus/core/files.hpp"
#include "cursus/core/language.hpp"
#include "cursus/core/ledger.hpp"
#include "cursus/core/pages.hpp"
#include "cursus/core/prospectus.hpp"
#include "cursus/core/receipt.hpp"
#include "cursus/core/time.hpp"

namespace cursus {

// These are in board.hpp, bots.hpp and game_page.hpp.
struct Atlas;
class Bots;
struct Tool;

/// Something that a game waits for from one person.
struct Prompt {
  std::string id;
  Seat seat;
  std::string question;
  std::string by_default;    ///< what happens at the deadline without an answer
  std::string example;       ///< a sentence that would answer it
  bool wants_sheet = false;  ///< a sealed sheet answers it, and its seat is in `waiting_for` until then
};

/// Each seat's sealed orders, in the order written. A seat that has sent nothing is missing.
using Sheets = std::map<Seat, std::vector<Json>, std::less<>>;

/// All that a change may depend on besides the game itself. The journal keeps it for replay.
struct Occasion {
  const Sheets& sheets;
  Dice& dice;
  Time now;
  LocalClock clock;  ///< for an act, which may name a day
};

/// One campaign's rules and state. Pure: no I/O, no clock, no chance but the dice it is handed.
/// The const members are safe to call from several threads. A change that throws may leave the game
/// half changed, so the host changes a clone.
class Game {
 public:
  virtual ~Game() = default;

  [[nodiscard]] virtual std::unique_ptr<Game> clone() const = 0;
  [[nodiscard]] virtual Json save() const = 0;
  [[nodiscard]] virtual Ledger ledger() const = 0;

  /// After the last resolution this is the turn that would have come next.
  [[nodiscard]] virtual std::string turn() const = 0;
  /// Any turn's name as people say it: "Spring, 250 BC".
  [[nodiscard]] virtual std::string turn_title(std::string_view name) const { return std::string(name); }
  /// The names of the next `count` turns, if the rules fix them. Orders can be lodged for these.
  [[nodiscard]] virtual std::vector<std::string> later_turns(int /*count*/) const { return {}; }
  [[nodiscard]] virtual std::vector<Seat> seats() const = 0;
  [[nodiscard]] virtual bool over() const = 0;
  [[nodiscard]] virtual std::vector<Seat> winners() const = 0;
  /// Everyone's. Only a prompt's own seat may see it, but who owes a sheet is public.
  [[nodiscard]] virtual std::vector<Prompt> prompts() const = 0;

  /// The position, with only what `reader` may see.
  [[nodiscard]] virtual Json view(std::string_view reader) const = 0;
  [[nodiscard]] virtual Json map() const = 0;
  [[nodiscard]] virtual Json options() const = 0;

  [[nodiscard]] virtual const Pages& pages() const {
    static const Pages none;
    return none;
  }
  [[nodiscard]] virtual const Language& language() const = 0;
  /// Which of the orders can stand together, and why the others cannot. Throws a Refusal for an order of the
  /// wrong shape, which its own language never gives.
  [[nodiscard]] virtual Receipt review(std::string_view writer, const Instructions& instructions) const = 0;
  /// Reads and reviews a text by itself.
  [[nodiscard]] Receipt read(std::string_view writer, std::string_view text) const {
    return review(writer, language().read(writer, text, {}));
  }
  /// The same for orders in the JSON of a receipt.
  [[nodiscard]] Receipt check(std::string_view writer, const std::vector<Json>& orders) const {
    return review(writer, instructions_of(orders));
  }

  /// The game as it would be in one of later_turns() if nothing moved meanwhile, to advise on lodged orders.
  [[nodiscard]] virtual std::unique_ptr<Game> as_in_turn(std::string_view /*turn*/) const { return clone(); }
  /// What a bot would write in that seat now, knowing only what the seat does. Nothing if the game has no
  /// bot.
  [[nodiscard]] virtual std::optional<std::string> advice(std::string_view /*seat*/) const {
    return std::nullopt;
  }
  /// A game to try orders in: two games that look the same to `reader` give the same one.
  [[nodiscard]] virtual std::unique_ptr<Game> as_known_to(std::string_view /*reader*/) const {
    return clone();
  }

  /// Carries out one order that a receipt marked `at_once`. If it is not possible (any more), throws a
  /// Refusal and changes nothing.
  virtual Events act(std::string_view actor, const Json& order, const Occasion& occasion) = 0;
  /// When a time limit next runs out, such as that on disputing a result.
  [[nodiscard]] virtual std::optional<Time> next_time_limit() const = 0;
  /// Applies every time limit that has run out by now.
  virtual Events catch_up(const Occasion& occasion) = 0;

  /// Why the turn should not be resolved yet, if there is a reason. Resolving anyway is forcing it.
  [[nodiscard]] virtual std::optional<std::string> reason_to_wait() const = 0;
  virtual Events resolve(const Occasion& occasion) = 0;

  /// The coordinator's correction, with any of "position" (what to change in a view's state), "options"
  /// (key to text), "join" (seats) and "mend" (a change to the pack). Its events say what changed. Throws a
  /// Refusal for one that cannot be.
  virtual Events amend(const Input& /*correction*/, const Occasion& /*occasion*/) {
    throw Refusal(Cause::impossible, "This rule set has nothing that can be amended.");
  }
  /// How its pack has been mended, for Rules::mended. Empty if it has not.
  [[nodiscard]] virtual std::string mends() const { return {}; }
  /// Ends the campaign before its time, in the same turn. Whoever leads wins.
  virtual Events conclude(const Occasion& /*occasion*/) {
    throw Refusal(Cause::impossible, "This rule set cannot be ended early.");
  }
};

/// What a coordinator chooses for a new campaign.
struct Setup {
  std::string preset;  ///< empty for the rules as written
  std::map<std::string, std::string> options;
  std::vector<Seat> without;
  Json position;  ///< null for the standard start
  std::string position_name = "The position";
};

/// A rule pack, read and checked. Every campaign on the same pack can share one.
class Rules {
 public:
  struct Start {
    std::unique_ptr<Game> game;
    Events events;
  };

  virtual ~Rules() = default;

  /// Uses only the hidden secret, as the first turn has no name yet. Throws a Refusal for a bad setup.
  [[nodiscard]] virtual Start start(const Setup& setup, Dice& dice) const = 0;
  [[nodiscard]] virtual std::unique_ptr<Game> load(const Json& snapshot) const = 0;
  [[nodiscard]] virtual Prospectus prospectus() const { return {}; }
  /// Null if the game has no map.
  [[nodiscard]] virtual std::shared_ptr<const Atlas> atlas() const { return nullptr; }
  /// For playing whole campaigns with nobody in the seats. Null if the game has no bot.
  [[nodiscard]] virtual std::shared_ptr<const Bots> bots() const { return nullptr; }
  /// What should stop a new campaign, or be said first. A stored campaign opens whatever this finds.
  [[nodiscard]] virtual Faults faults() const { return {}; }
  /// These rules with a game's mends in their names and their map.
  [[nodiscard]] virtual std::shared_ptr<const Rules> mended(const std::string& /*mends*/) const {
    return nullptr;
  }
};

/// An engine, and the pack that it comes with. A pack's `pack.json` names its engine under "rules".
struct RuleSet {
  std::string id;
  const Files& (*built_in_pack)();
  /// Throws a Refusal with the file, the key and the cause.
  std::shared_ptr<const Rules> (*read_pack)(const Files& pack);
  /// Its pages that need no campaign. They last as long as the program.
  std::vector<const Tool*> tools;
};

}  // namespace cursus
