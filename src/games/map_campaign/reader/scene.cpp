#include "games/map_campaign/reader/scene.hpp"

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign::reader {

std::vector<const Force*> Scene::own_forces() const {
  return writer ? forces_of(state, *writer) : std::vector<const Force*>{};
}

std::string Scene::typed(Words words) const {
  if (words.empty()) return "";
  return text::valid_utf8(source.substr(words.front().begin, words.back().end - words.front().begin));
}

std::string Scene::quoted(Words words) const {
  std::string line = typed(words);
  std::erase(line, '\r');
  std::ranges::replace(line, '\n', ' ');
  return quoted_briefly(line);
}

const Word& word_at(Words words, std::size_t at) {
  static const Word nothing{.gap = Gap::paragraph};
  return at < words.size() ? words[at] : nothing;
}

bool spelt_as(const Word& word, std::initializer_list<std::string_view> choices) {
  return is_one_of(word.text, choices);
}

std::string type_name(const Pack& pack, FactionId faction, const std::string& key) {
  std::vector<std::string> alike;
  for (const tabletop::UnitType& type : pack[faction].list.units) {
    const std::string other = type_key(type.name);
    if (other == key) return type.name;
    if (other.ends_with(' ' + key) || other.starts_with(key + ' ')) alike.push_back(type.name);
  }
  return alike.size() == 1 ? alike.front() : capitalised(key);
}

std::string advice(std::string_view example) { return fmt::format(" Write it like \"{}\".", example); }

}  // namespace cursus::map_campaign::reader
