// Troops that were lost: "u3", "2 stands of u4", "Warriors: 6", "its general", "300 points".
#include <fmt/format.h>

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/battles/account.hpp"

namespace cursus::map_campaign::reader {
namespace {

class Tally {
 public:
  Tally(Account& account, Items part, std::size_t at) : account_(account), part_(part), start_(at), at_(at) {}

  std::size_t read() {
    const bool found = general() || units() || amount();
    return found ? at_ - start_ : 0;
  }

 private:
  [[nodiscard]] const Item& here(std::size_t step = 0) const { return item_at(part_, at_ + step); }
  [[nodiscard]] const Item& before() const { return item_at(part_, start_ - 1); }
  [[nodiscard]] std::optional<FactionId> loser() const {
    return account_.subject ? account_.subject : account_.us();
  }
  static bool counts_stands(const Item& item) {
    return item.is(Item::Kind::amount) && item.measure == Measure::stands;
  }

  /// "(3 Infantry) and the elephant gone"
  [[nodiscard]] bool is_said_to_be_dead() const {
    for (std::size_t at = start_ + 1; at < part_.size(); ++at) {
      const Fate fate = fate_at(part_.subspan(at)).fate;
      if (fate == Fate::dead || fate == Fate::killed || fate == Fate::lost)
        return !item_at(part_, at + 1).is(Item::Kind::unit);
      if (!part_[at].names_something() &&
          !part_[at].has(cues::articles | Cue::be | Cue::joint | Cue::open | Cue::of | Cue::filler))
        break;
    }
    return false;
  }

  void doubt(std::string problem, bool is_vague = false) {
    if (!account_.problem.empty()) return;
    account_.problem = std::move(problem);
    account_.is_vague = is_vague;
  }

  void add(Loss loss) {
    account_.losses.push_back(loss);
    if (!std::ranges::any_of(part_, [](const Item& item) { return item.has(Cue::each); }) || loss.stands)
      return;
    // "One Skirmishers each"
    loss.faction = account_.foe_of(loss.faction).value_or(loss.faction);
    account_.losses.push_back(loss);
  }

  bool general() {
    const bool is_named =
        here().word().is(Term::own_name) && !here().is(Item::Kind::unit) && here().words.size() == 1;
    const bool is_object =
        account_.is_counting && start_ > 0 && here(1).has(cues::marks | Cue::joint | Cue::more | Cue::in);
    const bool is_listed = account_.is_counting && part_.size() <= 3 && here(1).has(cues::marks);
    const bool has_died =
        is_said_to_be_dead() && !here(2).has(Cue::in | Cue::from | Cue::be) && here(1).word().text != "lost";
    if ((!here().has(Cue::general) && !is_named) || !(is_object || is_listed || has_died)) return false;
    const std::optional<FactionId> faction = is_named ? here().faction : loser();
    if (faction) account_.losses.push_back({*faction, "general"});
    ++at_;
    return true;
  }

  /// A type that only the other side's list has is the other side's.
  [[nodiscard]] std::optional<FactionId> owner_of(const Item& unit) const {
    const auto has = [&](std::optional<FactionId> side) {
      return side && std::ranges::any_of(account_.scene.pack[*side].list.units, [&](const auto& type) {
               return type_key(type.name).ends_with(unit.type);
             });
    };
    if (unit.faction) return unit.faction;
    return !unit.type.empty() && !has(loser()) && has(account_.foe_of(loser())) ? account_.foe_of(loser())
                                                                                : loser();
  }

  /// "(u4) (2 stands)", "(u4) lost 2 stands", "(1 Numidians) stand", "(Warriors): 6"
  void read_tail(Loss& loss, const Item& unit) {
    const std::size_t link = here().has(Cue::open | Cue::colon | Cue::dash | Cue::defeat) ? 1 : 0;
    if (!loss.stands && unit.count && here().word().is(Term::measure, Measure::stands)) {
      loss.stands = std::exchange(loss.count, 1);
      ++at_;
    } else if (!loss.stands && counts_stands(here(link)) && !here(link + 1).has(Cue::of | Cue::from) &&
               here(link).word().gap < Gap::line) {
      loss.stands = here(link).count;
      at_ += link + 1;
    } else if (!unit.count && unit.id.empty() && here(link).is(Item::Kind::amount) &&
               here(link).measure == Measure::bare && here(link).word().gap < Gap::line) {
      loss.count = here(link).count.value_or(1);
      is_counted_ = true;
      at_ += link + 1;
    }
  }

  /// "2 stands of", "a stand each from", or after such a loss just "1 of".
  std::optional<int> read_stands() {
    const bool goes_on = here().is(Item::Kind::amount) && here().measure == Measure::bare &&
                         !account_.losses.empty() && account_.losses.back().stands;
    if (!counts_stands(here()) && !goes_on) return std::nullopt;
    std::size_t step = 1;
    while (step < 5 &&
           here(step).has(Cue::each | Cue::of | Cue::from | Cue::in | Cue::on | cues::articles | Cue::he |
                          Cue::all) &&
           !here(step).names_something())
      ++step;
    if (!here(step).is(Item::Kind::unit)) return std::nullopt;
    const std::optional<int> stands = here().count;
    at_ += step;
    return stands;
  }

  void check(const Loss& loss, const Item& unit) {
    const bool is_each = cues_in(part_).has(Cue::each);
    const bool is_plural = unit.word().text.ends_with('s') && !loss.unit.ends_with('s');
    if (loss.stands && loss.count > 1 && !is_each)
      doubt(
          R"(It is not clear how those stands are shared out. Give each unit's loss, as in "2 stands of u4".)");
    if (!loss.stands && !unit.count && before().has(Cue::joint) && !account_.losses.empty() &&
        account_.losses.back().stands && start_ > 1)
      doubt(fmt::format(
          R"(It is not clear whether all of {0} was lost. Name it first, or write "1 stand of {0}".)",
          loss.unit));
    if (!loss.stands && !is_counted_ && unit.id.empty() && (is_plural || before().has(Cue::vague | Cue::of)))
      doubt(fmt::format(R"(This does not say how many were lost. Give a number, as in "2 {}".)", loss.unit),
            true);
  }

  bool units() {
    const std::optional<int> stands = read_stands();
    const Item& unit = here();
    if (!unit.is(Item::Kind::unit)) return false;
    const std::optional<FactionId> owner = owner_of(unit);
    Loss loss{owner.value_or(FactionId{}), unit.id, unit.count.value_or(1), stands};
    if (unit.id.empty()) loss.unit = type_name(account_.scene.pack, loss.faction, unit.type);
    is_counted_ = unit.count.has_value();
    ++at_;
    read_tail(loss, unit);
    // "My Numidians got round behind him" is no loss, in whatever sentence.
    const bool acts = !here().has(cues::marks | Cue::joint | Cue::in | Cue::more | Cue::to) &&
                      here().word().gap < Gap::line && !is_counted_ && unit.id.empty() && !loss.stands &&
                      !before().has(Cue::defeat) && !item_at(part_, start_ - 2).has(Cue::defeat);
    if (!is_said_to_be_dead() && (acts || !(account_.is_counting || loss.stands))) return false;
    if (!owner) doubt("This does not say whose losses these are. Start with the faction's name.");
    if (!loss.stands && !unit.count && !account_.losses.empty() && before().has(Cue::joint) &&
        cues_in(part_).has(Cue::each))
      loss.stands = account_.losses.back().stands;
    check(loss, unit);
    add(std::move(loss));
    return true;
  }

  bool amount() {
    const Item& amount = here();
    const std::optional<FactionId> faction = loser();
    if (!amount.is(Item::Kind::amount) || !faction || !(account_.is_counting || is_said_to_be_dead()))
      return false;
    const Pack& pack = account_.scene.pack;
    const int count = amount.count.value_or(1);
    const bool is_afloat = pack[account_.battle.at].is_sea;
    const bool is_loose = amount.measure == Measure::bare &&
                          !before().has(cues::roles - Cue::of - Cue::sake) && !here(1).has(Cue::dash) &&
                          here(1).word().text != "-0";
    const bool is_troops = amount.measure == Measure::cu || amount.measure == Measure::ships;
    if (is_afloat && (is_troops || is_loose)) {
      add({*faction, "", count});
    } else if (!is_afloat && !pack[*faction].has_roster() &&
               (is_troops || is_loose || amount.measure == Measure::points)) {
      add({.faction = *faction, .points = is_troops ? count * pack.figures.points_per_cu : count});
    } else if (is_troops || amount.measure == Measure::points || amount.measure == Measure::stands) {
      doubt(
          R"(This does not say which units were lost. Name them as the battle's sheet does, as in "u3" or "2 stands of u4".)",
          true);
    } else {
      return false;
    }
    ++at_;
    return true;
  }

  Account& account_;
  Items part_;
  std::size_t start_;
  std::size_t at_;
  bool is_counted_ = false;
};

}  // namespace

std::size_t note_loss(Account& account, Items part, std::size_t at) {
  return Tally(account, part, at).read();
}

}  // namespace cursus::map_campaign::reader
