#include "games/map_campaign/reader/sheet/sentences.hpp"

#include "games/map_campaign/reader/meaning/meaning.hpp"
#include "games/map_campaign/reader/sheet/lines.hpp"

namespace cursus::map_campaign::reader {
namespace {

// These two keep the time in proportion to the text, whatever it is.
constexpr std::size_t longest_sentence = 150;
constexpr std::size_t most_endings = 6;

/// Where a sentence might end, longest first. No use is a place past the word that the grammar stopped at.
std::vector<std::size_t> endings_up_to(Words passage, std::size_t limit) {
  std::vector<std::size_t> endings;
  for (std::size_t at = std::min(limit, passage.size() - 1); at > 0; --at) {
    if (may_end_before(passage, at)) endings.push_back(at);
  }
  constexpr auto half = static_cast<std::ptrdiff_t>(most_endings / 2);
  if (endings.size() > most_endings) endings.erase(endings.begin() + half, endings.end() - half);
  return endings;
}

}  // namespace

Attempt attempt(Words words, const Scene& scene, const Memory& memory) {
  Attempt order{words, memory};
  const Words read = words.first(std::min(words.size(), longest_sentence));
  Parse parse = parse_sentence(read, scene);
  order.unread = words.subspan(read.size());
  if (!parse.unread.empty()) order.unread = Words(parse.unread.begin(), words.end());
  if (order.unread.empty()) order.meant = meaning_of(std::move(parse.clauses), scene, order.memory);
  if (order.understood() || !(tells_of_battle(read) || memory.loser || !memory.battle.empty())) return order;

  Attempt result{words, memory};
  result.tidings = parse_tidings(read, scene, result.memory);
  result.unread = words.subspan(read.size() - result.tidings->unread.size());
  const bool says_nothing = result.tidings->winners.empty() && result.tidings->losses.empty() &&
                            !tells_of_battle(read) && result.memory.loser == memory.loser;
  return !says_nothing && (result.unread.empty() || result.unread.size() < order.unread.size()) ? result
                                                                                                : order;
}

std::optional<Attempt> first_understood(Words passage, const Scene& scene, const Memory& memory) {
  Attempt whole = attempt(passage, scene, memory);
  if (whole.understood()) return whole;
  for (const std::size_t size : endings_up_to(passage, passage.size() - whole.unread.size())) {
    Attempt part = attempt(passage.first(size), scene, memory);
    const bool says_something =
        part.tidings || !part.meant.orders.empty() || part.meant.no_orders || part.meant.cancels;
    if (part.understood() && says_something && !carries_on(part.words, passage.subspan(size), scene))
      return part;
  }
  return std::nullopt;
}

}  // namespace cursus::map_campaign::reader
