// A pack's own words for the engine's, and those that follow from its calendar and from what it plays
// without.

#include <array>

#include <nlohmann/json.hpp>

#include "cursus/core/rewording.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/text/english.hpp"
#include "cursus/text/numbers.hpp"
#include "cursus/text/tokens.hpp"
#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/pack_file.hpp"
#include "games/map_campaign/model/words.hpp"

namespace cursus::map_campaign {
namespace {

using OwnNouns = std::map<std::string_view, Rewording::Noun>;

constexpr std::size_t longest_noun = 40;

/// The last word takes the ending, or the one before "of" or "at": "war bands", "men-at-arms".
std::string plural_of(const std::string& noun) {
  const std::size_t end = std::min({noun.find(" of "), noun.find("-of-"), noun.find("-at-"), noun.size()});
  const std::string head = noun.substr(0, end);
  if (is_capital(head.back())) return noun;
  const bool is_man = head.ends_with("man") && !head.ends_with("human") && !head.ends_with("shaman");
  return (is_man ? head.substr(0, end - 2) + "en" : text::with_s(head)) + noun.substr(end);
}

std::string read_spelling(const Input& input) {
  std::string word(trimmed(input.text()));
  const std::vector<text::Token> tokens = text::tokenise(word);
  const auto is_plain = [](const text::Token& token) {
    return token.kind == text::TokenKind::word || token.text == "-" || token.text == "'";
  };
  if (tokens.empty() || tokens.front().kind != text::TokenKind::word ||
      !std::ranges::all_of(tokens, is_plain) || word.size() > longest_noun ||
      word.find_first_of("\r\n\t`") != std::string::npos) {
    input.refuse(fmt::format("a word is made of letters, spaces and hyphens, {} at most.", longest_noun));
  }
  if (is_one_of(text::folded(word),
                {"a",  "an", "the", "to", "in",  "at",     "of",      "with",   "and",   "for",   "from",
                 "on", "no", "not", "if", "one", "battle", "battles", "result", "order", "orders"}))
    input.refuse(
        fmt::format("orders need {} for something else. Choose another word.", quoted_briefly(word)));
  return word;
}

Rewording::Noun read_noun(const Input& input, const EngineNoun& engines) {
  const std::vector<Input> forms = input.json().is_array() ? input.items() : std::vector{input};
  if (forms.empty() || forms.size() > 2)
    input.refuse(R"(give the singular and the plural, as in ["castle", "castles"].)");
  const std::string one = read_spelling(forms.front());
  if (forms.size() == 2) return {one, read_spelling(forms.back())};
  return {one, engines.one.empty() ? one : plural_of(one)};
}

/// Why an order could not tell a word from something else, if it could not.
std::optional<std::string> clash_of(const Pack& pack, const OwnNouns& nouns, std::string_view key,
                                    const std::string& word) {
  const auto is_it = [folded = text::folded(word)](std::string_view other) {
    return text::folded(other) == folded;
  };
  for (const EngineNoun& other : engine_nouns()) {
    if (other.key == key || (other.needs && !pack.has(*other.needs))) continue;
    const auto own = nouns.find(other.key);
    if (own == nouns.end() ? is_it(other.one) || is_it(other.many)
                           : is_it(own->second.one) || is_it(own->second.many))
      return fmt::format("the word for \"{}\"", other.key);
  }
  if (std::ranges::any_of(pack.places, is_it, &Place::name)) return "the name of a place";
  if (std::ranges::any_of(pack.factions, is_it, &Faction::name)) return "the name of a faction";
  return std::nullopt;
}

OwnNouns read_nouns(const Input& manifest, const Pack& pack) {
  OwnNouns nouns;
  const auto input = manifest.find("words");
  if (!input) return nouns;
  std::vector<std::string_view> keys;
  std::ranges::transform(engine_nouns(), std::back_inserter(keys), &EngineNoun::key);
  input->only(keys);
  for (const EngineNoun& engines : engine_nouns()) {
    if (const auto own = input->find(engines.key)) nouns[engines.key] = read_noun(*own, engines);
  }
  for (const auto& [key, noun] : nouns) {
    for (const std::string& word : {noun.one, noun.many}) {
      if (const auto clash = clash_of(pack, nouns, key, word))
        input->at(key).refuse(fmt::format("{} is also {}, and an order could not tell them apart.",
                                          quoted_briefly(word), *clash));
    }
  }
  return nouns;
}

void add_words_of_the_period(const Pack& pack, OwnNouns& nouns, std::vector<Rewording::Swap>& swaps) {
  const std::vector<std::string>& turns = pack.calendar.names;
  const auto is_season = [](const std::string& turn) {
    return is_one_of(text::folded(turn), {"spring", "summer", "fall", "autumn", "winter"});
  };
  if (!std::all_of(turns.begin() + 1, turns.end(), is_season)) nouns.insert({"season", {"turn", "turns"}});
  nouns.insert({"laurels", {"Accolades", "Accolades"}});
  nouns.insert({"gods", {"chronicler", "chroniclers"}});
  const std::string council = turns.front().substr(pack.calendar.ids.front().starts_with("the-") ? 4 : 0);
  if (council != "council") swaps.push_back({{"council", "councils"}, {council, plural_of(council)}});
  swaps.push_back({{"omen", "omens"}, {"mishap", "mishaps"}});
  swaps.push_back({{"hail the God-Emperor"}, {"hail the victor"}});
}

/// Phrases in which the plain swap of one noun would not be English.
void add_phrases(const OwnNouns& nouns, std::vector<Rewording::Swap>& swaps) {
  const auto add = [&](std::string_view key, const Rewording::Noun& phrase) {
    if (const auto own = nouns.find(key); own != nouns.end()) swaps.push_back({phrase, own->second});
  };
  add("cu", {"combat unit", "combat units (CU)"});
  add("rp", {"resource point", "resource points (RP)"});
  add("card", {"event card", "event cards"});
  if (!nouns.contains("territory")) return;
  for (const std::string kind : {"friendly", "own", "other's"})
    swaps.push_back({{kind + " territory"}, {kind + " land"}});
}

void add_words_for_no_sieges(std::vector<Rewording::Swap>& swaps) {
  swaps.insert(swaps.end(), {{{"siege train", "siege trains"}, {"siege train", "siege trains"}},
                             {{"siege", "sieges"}, {"subjugation", "subjugations"}},
                             {{"besiege", "besieges"}, {"subjugate", "subjugates"}},
                             {{"besieged"}, {"being subjugated"}},
                             {{"besieging"}, {"subjugating"}}});
}

std::vector<std::string> own_names_of(const Pack& pack) {
  std::vector<std::string> names{pack.name};
  names.insert(names.end(), pack.calendar.names.begin() + 1, pack.calendar.names.end());
  if (pack.calendar.names.front() != "council") names.push_back(pack.calendar.names.front());
  for (const Place& place : pack.places) {
    names.push_back(place.name);
    if (!place.region.empty()) names.push_back(capitalised(place.region));
  }
  for (const Card& card : pack.cards) names.push_back(card.name);
  for (const auto* table : {&pack.honours, &pack.abilities})
    std::ranges::transform(*table, std::back_inserter(names), &Upgrade::name);
  for (const Faction& faction : pack.factions) {
    names.insert(names.end(), {faction.name, faction.adjective, faction.list.name});
    std::ranges::transform(faction.list.units, std::back_inserter(names), &tabletop::UnitType::name);
    if (faction.list.general.name != "General") names.push_back(faction.list.general.name);
  }
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

}  // namespace

void read_words(const Input& manifest, Pack& pack) {
  pack.own_period = manifest.has("calendar") || manifest.has("words");
  pack.warmaster = manifest.has("warmaster") ? manifest.flag("warmaster") : !pack.own_period;
  OwnNouns nouns = read_nouns(manifest, pack);
  std::vector<Rewording::Swap> swaps;
  if (pack.own_period) add_words_of_the_period(pack, nouns, swaps);
  if (!pack.has(Feature::sieges)) add_words_for_no_sieges(swaps);
  add_phrases(nouns, swaps);
  for (const EngineNoun& engines : engine_nouns()) {
    if (const auto own = nouns.find(engines.key); own != nouns.end())
      swaps.push_back({{std::string(engines.one), std::string(engines.many)}, own->second});
  }
  if (!swaps.empty()) pack.words = std::make_shared<Rewording>(swaps, own_names_of(pack));
}

}  // namespace cursus::map_campaign
