#include "host/powers/names.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

#include <fmt/core.h>

#include "cursus/core/prospectus.hpp"
#include "cursus/core/wording.hpp"
#include "host/access/players.hpp"

namespace cursus::host {
namespace {

struct Mention {
  std::string words;
  bool in_any_case = true;
  std::string role;
};

/// The longest first. A part of a name counts only with its capital, so that Will and May spoil few
/// sentences.
std::vector<Mention> mentions_of(const std::vector<store::Player>& people) {
  std::vector<Mention> mentions;
  for (const store::Player& person : people) {
    const std::string role = person.seat == coordinator_seat
                                 ? "[the coordinator]"
                                 : fmt::format("[{}'s player]", title_from_id(person.seat));
    if (!person.address.empty()) mentions.push_back({person.address, true, role});
    if (!person.name.empty())
      mentions.push_back({person.name, person.name.find(' ') != std::string::npos, role});
    std::istringstream parts(person.name);
    for (std::string part; parts >> part;) {
      if (part.size() > 2 && std::islower(static_cast<unsigned char>(part[0])) == 0)
        mentions.push_back({part, false, role});
    }
  }
  std::ranges::stable_sort(mentions, std::greater{},
                           [](const Mention& mention) { return mention.words.size(); });
  return mentions;
}

/// The bytes from C3 to D7 start the accented Latin, Greek, Cyrillic and Hebrew letters.
bool starts_a_letter(unsigned char byte) { return std::isalnum(byte) != 0 || (byte >= 0xC3 && byte <= 0xD7); }

bool opens_with(std::string_view text, const Mention& mention) {
  const auto same = [&](unsigned char one, unsigned char other) {
    return mention.in_any_case ? std::tolower(one) == std::tolower(other) : one == other;
  };
  const std::size_t size = mention.words.size();
  return std::ranges::equal(text.substr(0, size), mention.words, same) &&
         (text.size() == size || !starts_a_letter(static_cast<unsigned char>(text[size])));
}

Mentioned mentioned_at(std::string_view text, std::size_t at, std::size_t size) {
  const std::string_view before = text.substr(0, at);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const std::size_t last = line.find_last_not_of(" \t\"'(*->");
  const bool is_first =
      last == std::string_view::npos || std::string_view(".!?:").find(line[last]) != std::string_view::npos;
  const std::size_t after = text.find_first_not_of(" \t\r", at + size);
  const char next = after == std::string_view::npos ? '\n' : text[after];
  return {.word = text.substr(at, size),
          .opens_sentence = is_first && next != ',' && next != '\n',
          .signs_off = next == '\n' && std::ranges::count(line, ' ') < 3};
}

}  // namespace

std::string without_people(const std::string& text, const std::vector<store::Player>& people) {
  return without_people(text, people, [](const Mentioned& /*word*/) { return false; });
}

std::string without_people(const std::string& text, const std::vector<store::Player>& people,
                           const std::function<bool(const Mentioned&)>& stays) {
  const std::vector<Mention> mentions = mentions_of(people);
  std::string clean;
  for (std::size_t at = 0; at < text.size();) {
    const bool in_a_word = at > 0 && std::isalnum(static_cast<unsigned char>(text[at - 1])) != 0;
    const auto found =
        in_a_word ? mentions.end() : std::ranges::find_if(mentions, [&](const Mention& mention) {
          return opens_with(std::string_view(text).substr(at), mention) &&
                 (mention.in_any_case || !stays(mentioned_at(text, at, mention.words.size())));
        });
    if (found == mentions.end()) {
      clean += text[at++];
    } else {
      clean += found->role;
      at += found->words.size();
    }
  }
  return clean;
}

}  // namespace cursus::host
