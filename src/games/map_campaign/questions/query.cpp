#include "games/map_campaign/questions/query.hpp"

#include <fmt/format.h>

#include "cursus/core/wording.hpp"
#include "cursus/text/english.hpp"
#include "cursus/text/numbers.hpp"
#include "cursus/text/phrases.hpp"
#include "cursus/text/tokens.hpp"
#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign::questions {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t longest_question = 400;  // bytes

constexpr std::string_view question_openers =
    "what/whats/wat/wot/how/hows/where/wheres/whens/who/whos/which/why, "
    "when is/are/do/does/can/will/must, can/could/does/did/is/are/am/has/should, "
    "do/have/will/would i/we/you/it/my/army/armies/fleets, tell/remind/show/send/give me, explain, "
    "any idea, let me know, i/ wonder/wondering/forget/forgot, not sure, id like to know, "
    "chance/chances/odds of/on/for/if";
constexpr std::string_view question_lead_ins =
    "and, also, but, so, oh, ok, okay, hi, hey, hello, sorry, please, pls, btw, ps, just, quick, question, "
    "q, one, more, thing, by, "
    "the, way, er, um, erm, anyway, then, now, again, out, of, interest, finally, lastly, actually, thanks, "
    "right, well, a, i, was, im";

Words words_of(std::string_view sentence) {
  Words words;
  for (const text::Token& token : text::tokenise(sentence)) {
    if (token.kind != text::TokenKind::mark && token.text != "'s") words.push_back(token.text);
  }
  return words;
}

bool stands_at(const Words& words, std::size_t at, const Words& phrase) {
  return at + phrase.size() <= words.size() &&
         std::equal(phrase.begin(), phrase.end(), words.begin() + static_cast<long>(at));
}

bool has_at(const Words& words, std::size_t at, const text::Phrases& phrases) {
  return at < words.size() && phrases.starts(text::spaced(std::span(words).subspan(at)));
}

bool has_at(const Words& words, std::size_t at, std::string_view patterns) {
  return has_at(words, at, text::Phrases(patterns));
}

bool is_slip_for(const std::string& typed, const std::string& name) {
  if (typed == name) return true;
  if (name.size() < 5 || typed.front() != name.front() || text::is_english(typed)) return false;
  return typed == name + "s" || slips_between(typed, name) <= (name.size() < 8 ? 1 : 2);
}

/// Where the words name something.
template <class Key>
struct Mention {
  Key key;
  std::size_t begin = 0;
  std::size_t end = 0;
};

class NameFinder {
 public:
  explicit NameFinder(Query& query) : query_(query) {}

  void find() {
    places_ = mentions(pack_.places, [](const Place& place) {
      Words names{place.name};
      if (place.name.ends_with(" Sea")) names.push_back(place.name.substr(0, place.name.size() - 4));
      return names;
    });
    factions_ = mentions(pack_.factions,
                         [](const Faction& faction) { return Words{faction.name, faction.adjective}; });
    for (const auto& card : mentions(pack_.cards, [](const Card& row) { return Words{row.name}; }))
      query_.cards.push_back(card.key);
    for (std::size_t at = 0; at < words_.size(); ++at) {
      find_general(at);
      find_numbered(at);
    }
    for (const auto& place : places_) query_.places.push_back(place.key);
    for (const auto& faction : factions_) query_.factions.push_back(faction.key);
  }

 private:
  /// At each word the longest name wins, and then the one that is spelt right.
  template <class Key, class Row, class Names>
  std::vector<Mention<Key>> mentions(const Table<Key, Row>& table, Names names_of) const {
    std::vector<std::pair<Key, Words>> names;
    for (const Key key : table.ids()) {
      for (const std::string& name : names_of(table[key])) names.emplace_back(key, words_of(name));
      for (const std::string& name : table[key].aliases) names.emplace_back(key, words_of(name));
    }
    std::vector<Mention<Key>> found;
    for (std::size_t at = 0; at < words_.size();) {
      std::pair<std::size_t, bool> best{0, false};
      Key meant{};
      for (const auto& [key, name] : names) {
        if (name.empty() || at + name.size() > words_.size()) continue;
        const auto first = words_.begin() + static_cast<long>(at);
        if (!std::equal(first, first + std::ssize(name), name.begin(), is_slip_for)) continue;
        const std::pair fit(name.size(), stands_at(words_, at, name));
        if (fit <= best) continue;
        best = fit;
        meant = key;
      }
      if (best.first > 0) found.push_back({meant, at, at + best.first});
      at += std::max<std::size_t>(best.first, 1);
    }
    return found;
  }

  void add(const Force* force) {
    if (!contains(query_.forces, force)) query_.forces.push_back(force);
  }

  void find_general(std::size_t at) {
    if (!query_.writer) return;
    const std::string& word = words_[at];
    for (const Force* force : forces_of(query_.state, *query_.writer)) {
      if (!force->general) continue;
      for (const std::string& part : words_of(force->general->name)) {
        if (part.size() > 3 && is_slip_for(word, part)) add(force);
      }
    }
  }

  [[nodiscard]] std::optional<int> number_beside(std::size_t at) const {
    const std::string next = at + 1 < words_.size() ? words_[at + 1] : "";
    if (const auto number = next.empty() ? std::nullopt : text::number_from_digits(next)) return number;
    for (int number = 1; number <= 20; ++number) {
      if (next == text::cardinal_words(number) || (at > 0 && words_[at - 1] == text::ordinal_words(number)))
        return number;
    }
    if (at > 1 && has_at(words_, at - 1, "st, nd, rd, th")) return text::number_from_digits(words_[at - 2]);
    return std::nullopt;
  }

  /// "army 2", "a2", "gaul's second army", "the fleet", "my lads in thrace"
  void find_numbered(std::size_t at) {
    const auto is_there = [&](const auto& place) { return place.begin <= at && at + 1 < place.end; };
    if (std::ranges::any_of(places_, is_there)) return;  // The grid's A1, or Fleet Street.
    std::optional<int> number = number_beside(at);
    const bool is_initial = number && !has_at(words_, at + 2, "cu, rp") && has_at(words_, at, "a, f") &&
                            at + 1 < words_.size() && text::number_from_digits(words_[at + 1]);
    ForceKind kind = ForceKind::army;
    if (has_at(words_, at, "fleet, navy") || (is_initial && words_[at] == "f")) {
      kind = ForceKind::fleet;
    } else if (words_[at] == "garrison") {
      kind = ForceKind::garrison;
      number.reset();
    } else if (!is_initial && words_[at] != "army" && !has_at(words_, at, "lads/men/troops/boys/lot in/at")) {
      return;
    }
    if (!number && at > 0 && has_at(words_, at - 1, "a, an, new, another")) return;

    std::optional<FactionId> owner = query_.writer;
    const auto named = std::ranges::find_if(factions_, [&](const auto& faction) {
      return faction.end == at ||
             (faction.end + 1 == at && number && !has_at(words_, at - 1, "with, by, using"));
    });
    if (named != factions_.end()) {
      owner = named->key;
      std::erase_if(places_, [&](const auto& place) { return place.begin == named->begin; });
    }
    if (!owner) return;
    if (!number) return find_unnumbered(at, *owner, kind);
    const ForceRef ref{.faction = *owner, .kind = kind, .number = *number};
    if (const Force* force = find_force(query_.state, ref)) return add(force);
    query_.missing =
        fmt::format("{} no {}.", owner == query_.writer ? "You have" : pack_[*owner].name + " has",
                    force_name(pack_, ref));
  }

  void find_unnumbered(std::size_t at, FactionId owner, ForceKind kind) {
    std::vector<const Force*> fits = forces_where(
        query_.state, [&](const Force& force) { return force.faction == owner && force.kind == kind; });
    const auto where = std::ranges::find_if(places_, [&](const auto& place) {
      return place.end == at ||
             (place.begin > at && place.begin <= at + 3 && has_at(words_, at + 1, "in, at, of"));
    });
    if (where != places_.end()) {
      std::erase_if(fits, [&](const Force* force) { return force->at != where->key; });
      if (!fits.empty()) places_.erase(where);
    } else if (!query_.forces.empty()) {
      return;  // "theron's army"
    }
    for (const Force* force : fits) add(force);
  }

  Query& query_;
  const Pack& pack_ = query_.pack;
  const Words& words_ = query_.words;
  std::vector<Mention<PlaceId>> places_;
  std::vector<Mention<FactionId>> factions_;
};

}  // namespace

bool Query::says(std::string_view patterns) const { return text::Phrases(patterns).in(text::spaced(words)); }

bool Query::opens_with(std::string_view patterns) const { return has_at(words, 0, patterns); }

std::optional<FactionId> Query::rival() const {
  const auto found = std::ranges::find_if(factions, [&](FactionId faction) { return faction != writer; });
  return found == factions.end() ? std::nullopt : std::optional(*found);
}

std::vector<std::string> asking_words(std::string_view sentence) {
  if (sentence.size() > longest_question) return {};
  static const text::Phrases openers(question_openers);
  static const text::Phrases lead_ins(question_lead_ins);
  const Words words = words_of(sentence);
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (has_at(words, at, openers)) return {words.begin() + static_cast<long>(at), words.end()};
    if (!has_at(words, at, lead_ins)) break;
  }
  const bool is_bare = words.size() <= 2 && has_at(words, 0, "deadline, map, odds, prices, standings");
  return is_bare || sentence.find('?') != std::string_view::npos ? words : Words{};
}

void find_names(Query& query) { NameFinder(query).find(); }

}  // namespace cursus::map_campaign::questions
