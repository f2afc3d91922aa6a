// Who won, from who did what to whom.
#include <fmt/format.h>

#include "cursus/text/english.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/battles/account.hpp"

namespace cursus::map_campaign::reader {
namespace {

class Verdicts {
 public:
  Verdicts(Account& account, Items part, std::size_t at, Phrase phrase, bool has_subject)
      : account_(account),
        before_(part.first(at)),
        verb_(part[at].word()),
        last_(part[at + phrase.size - 1]),
        after_(part.subspan(at + phrase.size)),
        has_subject_(has_subject) {}

  void note(Fate fate) {
    if (fate == Fate::drew) return drew();
    if (fate == Fate::lost) return lost();
    if (fate == Fate::losses) return count(party_after(2) ? party_after(2) : actor());
    if (fate == Fate::killed)
      return count(is_passive() || is_of_a_part() ? actor() : account_.foe_of(actor()));
    if (is_of_a_part()) return;
    if (fate == Fate::won) won();
    if (fate == Fate::beat) beat();
    if (fate == Fate::beaten) beaten();
    if (fate == Fate::thrashing) thrashing();
    if (fate == Fate::gave_way && has_subject_)
      account_.likely_winner = account_.foe_of(party_after(1) ? party_after(1) : actor());
  }

 private:
  [[nodiscard]] const Item& next(std::size_t step = 0) const { return item_at(after_, step); }
  [[nodiscard]] bool follows(std::initializer_list<std::string_view> choices) const {
    return std::ranges::any_of(before_.last(std::min<std::size_t>(before_.size(), 5)),
                               [&](const Item& item) { return spelt_as(item.word(), choices); });
  }
  [[nodiscard]] bool is_passive() const {
    return follows(
        {"was", "were", "got", "been", "am", "i am", "i'm", "we are", "we're", "is", "are", "gets"});
  }

  /// A name that is not of the game is most likely the other player's.
  [[nodiscard]] bool follows_stranger() const {
    const Item& last = item_at(before_, before_.size() - 1);
    // "(I am pleased that) the Spaniards were sent packing"
    if (last.has(Cue::be) && is_stranger(item_at(before_, before_.size() - 2))) return true;
    return !has_subject_ && std::ranges::any_of(before_.last(std::min<std::size_t>(before_.size(), 2)),
                                                [&](const Item& item) { return is_stranger(item); });
  }
  [[nodiscard]] bool is_stranger(const Item& item) const {
    const Word& word = item.word();
    const bool is_proper =
        !account_.scene.in_lower_case(word) && word.text.front() >= 'a' && !word.text.ends_with("ly");
    return item.is_unknown() && word.text.size() > 2 && !word.text.ends_with("ly") &&
           (is_proper ? !spelt_as(word, {"got", "alas", "narrow", "glorious", "decisive", "total", "close",
                                         "complete", "minor", "major", "crushing", "pyrrhic", "easy",
                                         "massive", "huge", "sad", "bloody", "hard", "proper"})
                      : word.text.front() >= 'a' && !text::is_english(word.text) && word.text.size() > 3);
  }
  [[nodiscard]] std::optional<FactionId> actor() const {
    if (follows_stranger()) return account_.foe_of(account_.us());
    return account_.subject ? account_.subject : account_.us();
  }

  [[nodiscard]] std::optional<FactionId> party_after(std::size_t reach) const {
    for (const Item& item : after_.first(std::min(after_.size(), reach))) {
      if (item.has(Cue::in) && item.word().text != "off") break;
      if (const auto party = account_.party_in(item)) return party;
    }
    return std::nullopt;
  }

  /// "His cavalry broke" tells of a part, and not of the battle.
  [[nodiscard]] bool is_of_a_part() const {
    const Items near = before_.last(std::min<std::size_t>(before_.size(), 3));
    return has_kind(near, Item::Kind::unit) || std::ranges::any_of(near, [](const Item& item) {
             return spelt_as(item.word(), {"flank", "centre", "center", "wing", "left", "general", "nobles",
                                           "unit", "horse"});
           });
  }
  /// "I won the raffle"
  [[nodiscard]] bool is_of_a_thing() const {
    return next().has(cues::articles) && !next(1).has(Cue::battle) &&
           (next(1).is_unknown() || next(1).has(Cue::roll | Cue::card)) &&
           !next(2).has(Cue::battle | Cue::victory) && !party_after(4) &&
           !spelt_as(next(1).word(), {"day", "field", "thing", "match"});
  }

  void credit(std::optional<FactionId> winner) {
    if (!winner) return;
    if (follows_stranger()) {
      account_.subject = actor();
      account_.is_of_a_stranger = true;
      account_.likely_winner = winner;
    } else {
      account_.winners.push_back(winner);
    }
  }
  void count(std::optional<FactionId> loser) {
    account_.subject = loser;
    account_.is_counting = true;
  }

  void drew() {
    const bool has_object = next().has(cues::articles | Cue::card) || next().is(Item::Kind::card) ||
                            next().is(Item::Kind::amount) || spelt_as(next().word(), {"up", "back", "out"});
    if (!has_object || next(1).has(Cue::battle) || follows({"a"})) account_.winners.emplace_back();
  }

  void won() {
    const bool is_linked = next().has(Cue::sake | Cue::to | Cue::colon | Cue::dash | Cue::be | Cue::of) ||
                           next(1).has(Cue::to) ||
                           spelt_as(next().word(), {"tae", "mine", "ours", "theirs", "his"});
    // "Composing my victory ode"
    if (next().is_unknown() && follows({"my", "our", "his", "the"}) && verb_.text == "victory") return;
    const auto praises = [](const Item& item) { return item.word().text.starts_with("congrat"); };
    if (account_.us() && std::ranges::any_of(before_, praises) && !follows({"me", "us", "myself"}))
      return account_.winners.push_back(account_.foe_of(account_.us()));
    const bool is_noun = verb_.text != "won" && !verb_.text.ends_with("ed") && verb_.text != "wins";
    const bool is_given = verb_.text.starts_with("belong") || last_.has(Cue::to);
    if (is_given && !party_after(3)) return;
    if (const auto party = is_given || (is_linked && is_noun) ? party_after(3) : std::nullopt) {
      account_.subject = party;
      return account_.winners.push_back(party);
    }
    if (is_linked && is_noun && is_stranger(next(1))) {
      account_.likely_winner = account_.foe_of(account_.us());
      account_.is_of_a_stranger = true;
    } else if (!is_of_a_thing() && !verb_.text.starts_with("day") && !verb_.text.starts_with("field") &&
               (has_subject_ || follows_stranger() || !verb_.text.starts_with("winner"))) {
      const bool is_impersonal = is_noun && !has_subject_ && !follows_stranger();
      credit(is_impersonal && !account_.is_listing ? account_.us() : actor());
    }
  }

  void beat() {
    if (verb_.text == "saw" && next().word().text != "off" && next(1).word().text != "off" &&
        next(2).word().text != "off")
      return;
    if (verb_.text == "sent" && next(1).word().text != "packing" && next(2).word().text != "packing" &&
        last_.word().text != "packing")
      return;
    if (next().has(Cue::by) || next(1).has(Cue::by))
      return credit(party_after(4) ? party_after(4) : account_.foe_of(actor()));
    // "We beat 2 Legions" counts troops.
    if (next().is(Item::Kind::unit) && next().count) return count(account_.foe_of(actor()));
    if (next(1).is(Item::Kind::unit) && !next(2).has(Cue::of) && !next().has(Cue::the) &&
        !account_.winners.empty())
      return;
    if (const auto object = party_after(4); object && !is_passive()) {
      account_.subject = account_.foe_of(object);
      return account_.winners.push_back(account_.subject);
    }
    const bool has_object = is_stranger(next()) ||
                            (next().has(Cue::the) && (is_stranger(next(1)) || next(1).is(Item::Kind::unit) ||
                                                      next(1).has(Cue::enemy)));
    if ((has_object ||
         (verb_.text == "beat" && before_.empty() && next().is_unknown() && !next(1).has(Cue::to))) &&
        !is_passive())
      return credit(actor());
    if (!is_of_a_thing() && (has_subject_ || is_passive() || follows_stranger() || before_.size() <= 1) &&
        verb_.text != "beat" && verb_.text != "beats")
      credit(account_.foe_of(actor()));
  }

  void beaten() {
    if (next().has(Cue::sake | Cue::colon | Cue::be | Cue::of) && !verb_.text.ends_with("ed") &&
        party_after(3))
      account_.subject = party_after(3);
    const bool is_bare = !has_subject_ && !follows_stranger() && spelt_as(verb_, {"loser", "went", "gave"});
    if (!is_of_a_thing() && !is_bare && !(is_passive() && verb_.text == "conceded") &&
        !(verb_.text == "defeat" && party_after(1)))
      credit(account_.foe_of(actor()));
  }

  void thrashing() {
    if (follows({"me", "us"})) return account_.winners.push_back(account_.foe_of(account_.us()));
    if (follows({"gave", "handed", "given", "dished"})) return credit(account_.giver);
    if (follows({"took", "got", "had", "taken", "received"})) credit(account_.foe_of(actor()));
  }

  void lost() {
    const bool counts =
        std::ranges::any_of(after_.first(std::min<std::size_t>(after_.size(), 3)), [](const Item& item) {
          return item.is(Item::Kind::unit) || item.is(Item::Kind::amount) ||
                 item.has(Cue::general | Cue::vague) || fate_at(Items(&item, 1)).fate == Fate::unharmed;
        });
    const bool is_of_battle =
        next().has(cues::marks | Cue::in | Cue::it | Cue::battle | Cue::filler | Cue::sake) ||
        next().place == account_.battle.at || next().word().text.ends_with("ly") ||
        next().word().gap >= Gap::line ||
        (next().has(cues::articles) &&
         (next(1).has(Cue::battle) || spelt_as(next(1).word(), {"day", "field", "match", "one"})));
    const bool is_label = next().has(Cue::colon) || verb_.text == "losing";
    const bool is_mislaid = next().has(Cue::it) && follows({"have", "to"});
    if (is_of_battle && !is_label && !is_mislaid && !is_of_a_part() &&
        (!counts || next().has(Cue::in | cues::marks) || next().place))
      credit(account_.foe_of(actor()));
    const bool is_named = next().has(cues::articles | Cue::he) && is_stranger(next(1)) &&
                          !account_.scene.in_lower_case(next(1).word());
    if (is_named && account_.says_anything() && account_.problem.empty())
      account_.problem = fmt::format("{} is no unit of this battle. Name it as its sheet does.",
                                     account_.scene.quoted(next(1).words));
    count(actor());
  }

  Account& account_;
  Items before_;
  const Word& verb_;
  const Item& last_;  ///< of the phrase
  Items after_;
  bool has_subject_;
};

}  // namespace

std::optional<FactionId> Account::us() const {
  if (scene.writer && contains(factions_in(battle), *scene.writer)) return scene.writer;
  const Seat seat = scene.writer ? scene.pack[*scene.writer].id : Seat(coordinator_seat);
  for (const Side* side : {&battle.attacker, &battle.defender}) {
    if (side->stand_in == seat && !side->factions.empty()) return side->factions.front();
  }
  return std::nullopt;
}

std::optional<FactionId> Account::foe_of(std::optional<FactionId> faction) const {
  if (!faction) return std::nullopt;
  const Side& other = contains(battle.attacker.factions, *faction) ? battle.defender : battle.attacker;
  return other.factions.empty() ? std::nullopt : std::optional(other.factions.front());
}

std::optional<FactionId> Account::party_in(const Item& item) const {
  if (item.is(Item::Kind::unit)) return std::nullopt;
  if (item.faction) return contains(factions_in(battle), *item.faction) ? item.faction : std::nullopt;
  if (item.is(Item::Kind::own) || item.has(Cue::we | Cue::my | Cue::us | Cue::myself) ||
      spelt_as(item.word(), {"mine", "ours", "own", "ma"}))
    return us();
  return item.is(Item::Kind::rival) || item.has(Cue::he | Cue::enemy) ? foe_of(us()) : std::nullopt;
}

void note_outcome(Account& account, Items part, std::size_t at, Phrase phrase, bool has_subject) {
  Verdicts(account, part, at, phrase, has_subject).note(phrase.fate);
}

}  // namespace cursus::map_campaign::reader
