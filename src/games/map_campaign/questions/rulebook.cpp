// Answers that quote the pack's own rulebook.

#include <array>
#include <regex>
#include <set>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cursus/text/tokens.hpp"
#include "games/map_campaign/game/rulebook_tables.hpp"
#include "games/map_campaign/odds/prospects.hpp"
#include "games/map_campaign/questions/query.hpp"

namespace cursus::map_campaign::questions {
namespace {

using Stems = std::set<std::string>;

constexpr std::size_t sentences_quoted = 3;

/// Enough of a word for "subjugate" to meet "subjugation", and "moves" "moving".
std::string stem_of(std::string word) {
  if (word.starts_with("besieg")) word.erase(0, 2);
  for (const std::string_view ending : {"ing", "ion", "ed", "s", "e"}) {
    if (word.size() > ending.size() + 2 && word.ends_with(ending)) word.resize(word.size() - ending.size());
  }
  if (word.ends_with('y')) word.back() = 'i';
  return word.substr(0, 6);
}

Stems stems_in(std::string_view words) {
  Stems stems;
  for (const text::Token& token : text::tokenise(words)) {
    if (token.kind == text::TokenKind::word) stems.insert(stem_of(token.text));
  }
  return stems;
}

struct Section {
  std::string heading;
  std::vector<std::string> sentences;
};

/// Without its daggers, stress and links.
std::string as_plain_text(const std::string& line) {
  static const std::regex marks(R"(† ?|\*\*|`|^- |\[|\]\([^)]{0,200}\))");
  return std::regex_replace(line, marks, "");
}

/// The prose under each heading. Tables are left out.
std::vector<Section> sections_of(const std::string& markdown) {
  std::vector<Section> sections;
  std::istringstream lines(markdown);
  std::string sentence;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("## ")) sections.push_back({as_plain_text(line.substr(3))});
    if (sections.empty() || line.empty() || line.front() == '#' || line.front() == '|') {
      if (!sections.empty() && sentence.ends_with(':'))
        sections.back().sentences.push_back(sentence + " see the table in the rulebook.");
      sentence.clear();
      continue;
    }
    std::istringstream words(as_plain_text(line));
    for (std::string word; words >> word;) {
      sentence += (sentence.empty() ? "" : " ") + word;
      if (word.ends_with('.')) sections.back().sentences.push_back(std::exchange(sentence, ""));
    }
  }
  return sections;
}

/// What players say, and the rulebook's words for it.
constexpr auto plain_topics = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"lose a/the battle, am beaten", "retreats"},
     {"by sea/ship/boat, across/over the sea/water", "transports"},
     {"miss/missed a/the deadline/turn", "orders sends nothing"},
     {"mountains in winter", "mountains nobody enters winter"},
     {"big/large can an army", "army general most"},
     {"a stronghold do, is a stronghold, strongholds do/work", "sieges stronghold must fall"}});

/// What is asked about, without the words that any question has.
Stems topic_of(const Query& query) {
  for (const auto& [said, meant] : plain_topics) {
    if (query.says(said)) return stems_in(meant);
  }
  static const Stems idle = stems_in(
      "what whats wat wot how hows why when where who which do does did is are am was be can could would "
      "will should "
      "i me my we our you your it its s t a an the this that there of to in on at for from with about and or "
      "if "
      "work works mean means rule rules explain happen happens tell remind know please pls exactly again "
      "actually "
      "get gets go have has need use any much many so just really thing idea let sure not allowed");
  Stems topic = stems_in(fmt::format("{}", fmt::join(query.words, " ")));
  std::erase_if(topic, [](const std::string& stem) { return idle.contains(stem); });
  return topic;
}

std::size_t shared_by(const Stems& topic, std::string_view words) {
  const Stems stems = stems_in(words);
  return static_cast<std::size_t>(
      std::ranges::count_if(topic, [&](const std::string& stem) { return stems.contains(stem); }));
}

Reply tell_upgrade(const Query& query) {
  for (const auto* table : {&query.pack.honours, &query.pack.abilities}) {
    for (const Upgrade& upgrade : *table) {
      if (query.says(text::folded(upgrade.name))) return fmt::format("{}: {}", upgrade.name, upgrade.text);
    }
  }
  return std::nullopt;
}

Reply tell_build(const Query& query) {
  if (query.pack.has(Feature::temples) && query.says("temple, temples"))
    return "A temple is built at a council, and draws you a card.";
  if (query.pack.has(Feature::games) && query.says("games do/for/work, are games"))
    return "Games are held at a council, and add 1 to a territory's RP.";
  return std::nullopt;
}

std::string rulebook_asked_about(const Query& query) {
  try {
    return filled_rulebook(query.pack, query.state);
  } catch (const Refusal&) {
    return "";  // The page of rules says what is wrong with it.
  }
}

}  // namespace

Reply tell_rule(const Query& query) {
  const bool explains = query.says(
      "what/whats/wat/wot is/are/does/do/happens, whats, what a/an/the, how "
      "do/does/can/is/are/many/much/to/big/large, "
      "explain, rule, rules, tell/remind me, when do/does/can/is/are");
  if (query.says("take, capture, conquer, own, mine, taken, control") && query.forces.empty() &&
      (query.opens_with("how do/can/to, why") || query.says("marching/moving in/into")) &&
      (!query.places.empty() ||
       query.says("territory, territories, land, province, provinces, place, region")))
    return how_land_is_taken(query.pack, query.state.options);
  const bool in_general = query.opens_with(
      "can/do/does/is/are a/an/armies/fleets/garrisons/allies/pirates, can i/we cross/enter");
  if ((!explains && !in_general) || !query.places.empty() || !query.missing.empty()) return std::nullopt;
  if (query.says("my/our orders/sheet")) return std::nullopt;  // The host knows those.
  if (Reply reply = tell_upgrade(query)) return reply;
  if (Reply reply = tell_build(query)) return reply;
  const Stems topic = topic_of(query);
  if (topic.empty()) return std::nullopt;

  // One common word is in many sentences, so alone it must be in a heading, or be a term of the game.
  const bool needs_heading =
      topic.size() == 1 && !query.says("cu, rp, cv, militia, blunder, turmoil, activation");

  // A heading counts for more than a sentence, and the more so if it has no other word.
  std::size_t best = 0;
  Reply reply;
  for (const Section& section : sections_of(rulebook_asked_about(query))) {
    const Stems heading = stems_in(section.heading);
    const std::size_t in_heading = shared_by(topic, section.heading);
    for (std::size_t at = 0; at < section.sentences.size(); ++at) {
      const std::string& sentence = section.sentences[at];
      const std::size_t shared = shared_by(topic, section.heading + " " + sentence);
      const bool is_enough =
          (shared == topic.size() && !needs_heading) || (in_heading > 0 && 2 * shared >= topic.size());
      const std::size_t score = 4 * shared + 2 * in_heading + (in_heading == heading.size() ? 1 : 0);
      if (!is_enough || score <= best) continue;
      best = score;
      const auto first = section.sentences.begin() + static_cast<long>(at);
      const std::size_t count =
          std::min(in_heading > 0 ? sentences_quoted : 2, section.sentences.size() - at);
      reply = fmt::format("The rulebook, under {}: {}", section.heading,
                          fmt::join(first, first + static_cast<long>(count), " "));
    }
  }
  return reply;
}

}  // namespace cursus::map_campaign::questions
