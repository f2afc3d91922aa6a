#include "host/inbox/turns_named.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/store/inbox.hpp"
#include "host/calendar/lodging.hpp"

namespace cursus::host {
namespace {

bool is_number(const std::string& word) { return is_digit(word.front()); }

bool is_spelt(std::span<const std::string> words, const Words& spelling) {
  return !spelling.empty() && words.size() >= spelling.size() &&
         std::is_permutation(spelling.begin(), spelling.end(), words.begin());
}

/// "Spring 251 BC" is a turn's name, though the campaign has no such turn.
bool is_spelt_with_other_numbers(std::span<const std::string> words, const Words& spelling) {
  const auto is_alike = [](const std::string& one, const std::string& other) {
    return one == other || (is_number(one) && is_number(other));
  };
  return words.size() >= spelling.size() &&
         std::equal(spelling.begin(), spelling.end(), words.begin(), is_alike);
}

}  // namespace

TurnFinder::TurnFinder(const store::Reader& reader, const Campaign& campaign) {
  using enum NamedTurn::When;
  const Game& game = *campaign.game;
  add(game, campaign.head.turn.name, present);
  for (const std::string& name : turns_to_lodge_for(campaign)) add(game, name, later);
  std::vector<store::TurnName> turns = store::turn_names(reader, campaign.head.campaign.id);
  std::ranges::reverse(turns);
  for (const store::TurnName& turn : turns) {
    add(game, turn.name, past);
    rows_.emplace_back(turn.id, NamedTurn{turn.name == campaign.head.turn.name ? present : past, turn.name,
                                          game.turn_title(turn.name)});
  }
}

void TurnFinder::add(const Game& game, const std::string& name, NamedTurn::When when) {
  const std::string title = game.turn_title(name);
  Known known{{when, name, title}, {words_in(title), words_in(name)}};
  // People leave out the era.
  if (Words shorter = known.spellings.front();
      shorter.size() > 2 && is_one_of(shorter.back(), {"bc", "ad"})) {
    shorter.pop_back();
    known.spellings.push_back(std::move(shorter));
  }
  for (Words spelling : std::vector(known.spellings)) {
    const auto fall = std::ranges::find(spelling, "fall");
    if (fall == spelling.end()) continue;
    *fall = "autumn";
    known.spellings.push_back(std::move(spelling));
  }
  known_.push_back(std::move(known));
}

std::optional<NamedTurn> TurnFinder::starting(std::span<const std::string> words) const {
  std::optional<NamedTurn> best;
  for (const Known& known : known_) {
    for (const Words& spelling : known.spellings) {
      if (!is_spelt(words, spelling) || (best && best->size >= spelling.size())) continue;
      best = known.turn;
      best->size = spelling.size();
    }
  }
  if (best) return best;
  for (const Known& known : known_) {
    const Words& title = known.spellings.front();
    if (title.size() < 2 || !is_spelt_with_other_numbers(words, title)) continue;
    return NamedTurn{.when = NamedTurn::When::unknown,
                     .title = capitalised(fmt::to_string(fmt::join(words.first(title.size()), " "))),
                     .size = title.size()};
  }
  return std::nullopt;
}

/// "Spring orders" and "orders for the spring" name the present turn, or the one just gone if that is it.
std::optional<NamedTurn> TurnFinder::by_season(const Words& words) const {
  for (std::size_t row = 0; row < std::min<std::size_t>(rows_.size(), 2); ++row) {
    const Words title = words_in(rows_[row].second.title);
    if (title.empty()) continue;
    const std::string& season = title.front();
    for (const Words& phrase :
         {Words{season, "orders"}, Words{"orders", "for", season}, Words{"orders", "for", "the", season}}) {
      if (find_phrase(words, phrase) != words.end()) return rows_[row].second;
    }
  }
  return std::nullopt;
}

std::optional<NamedTurn> TurnFinder::find(const Words& words) const {
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (std::optional<NamedTurn> turn = starting(std::span(words).subspan(at))) {
      turn->at = at;
      return turn;
    }
  }
  return by_season(words);
}

std::optional<NamedTurn> TurnFinder::of_row(store::TurnId turn) const {
  const auto row = std::ranges::find(rows_, turn, &std::pair<store::TurnId, NamedTurn>::first);
  return row == rows_.end() ? std::nullopt : std::optional(row->second);
}

}  // namespace cursus::host
