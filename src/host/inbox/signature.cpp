#include "host/inbox/signature.hpp"

#include <algorithm>

#include "cursus/core/strings.hpp"
#include "cursus/text/addresses.hpp"
#include "host/inbox/words.hpp"
#include "host/sheets/sheet.hpp"

namespace cursus::host {
namespace {

constexpr auto no_place = std::string::npos;

bool is_farewell(Words words) {
  std::erase_if(words, [](const std::string& word) {
    return is_one_of(word, {"kind", "kindest", "warm", "many", "with", "all", "the", "and", "very"});
  });
  return !words.empty() && words.size() <= 3 &&
         is_one_of(words.front(), {"regards", "rgds", "cheers", "best", "thanks", "thank", "sincerely",
                                   "yours", "vale", "cordialement", "saludos"});
}

/// Where the last line that takes leave starts. One at the very top is a greeting.
std::size_t farewell_in(const std::string& text) {
  std::size_t found = no_place;
  for (std::size_t at = text.find('\n'); at != no_place;) {
    const std::size_t end = text.find('\n', at + 1);
    // In lower case it is the end of a wrapped sentence.
    if (text[at + 1] < 'a' && is_farewell(words_in(text.substr(at + 1, end - at - 1)))) found = at + 1;
    at = end;
  }
  return found;
}

bool is_numeral(const std::string& word) {
  return is_digit(word.front()) ||
         is_one_of(word, {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "first",
                          "second", "third", "fourth", "fifth", "i", "ii", "iii", "iv", "v"});
}

/// An afterthought with a mistake in it must be answered like any other mistake.
bool may_be_meant(const Words& words, const OrderWords& known) {
  const auto is_force = [&](const std::string& word) { return std::ranges::count(known.forces, word) > 0; };
  const auto names_force = [&](const std::string& one, const std::string& next) {
    return (is_force(one) && is_numeral(next)) ||
           ((is_numeral(one) || is_one_of(one, {"the", "my", "our"})) && is_force(next));
  };
  return words.empty() || std::ranges::adjacent_find(words, names_force) != words.end() ||
         std::ranges::find_first_of(words, known.anywhere) != words.end() ||
         std::ranges::count(known.at_start, words.front()) > 0 ||
         is_one_of(words.front(), {"cancel", "also", "oh", "and", "my"});
}

}  // namespace

std::string without_addresses(const Game& game, const Seat& seat, const std::string& text) {
  std::string shorter;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of(" \n", at), text.size());
    if (const std::string_view word = std::string_view(text).substr(at, end - at);
        !text::is_address_or_link(word))
      shorter += word;
    shorter.append(text, end, 1);
    at = end + 1;
  }
  if (shorter.size() == text.size()) return text;
  // An order may need its link.
  const Receipt before = game.read(seat, text);
  const Receipt after = game.read(seat, shorter);
  return after.problems.size() < before.problems.size() && has_same_orders(before, after) ? shorter : text;
}

std::string with_courtesies_apart(std::string text) {
  if (const std::size_t at = farewell_in(text); at != no_place && !text.substr(0, at).ends_with("\n\n"))
    text.insert(at, "\n");
  const std::size_t end = text.find('\n');
  if (end == no_place || text[end + 1] == '\n') return text;
  const Words first = words_in(text.substr(0, end));
  if (!first.empty() && text[end - 1] == ',' && is_greeting(first)) text.insert(end, "\n");
  return text;
}

std::string without_signature(const Game& game, const Seat& seat, const std::string& text) {
  const std::size_t start = farewell_in(text);
  if (start == no_place) return text;
  std::string signature = text.substr(start);
  const Words words = words_in(signature);
  if (has_one_of(words, {"ps", "pps", "postscript"}) || find_phrase(words, {"p", "s"}) != words.end())
    return text;
  const Receipt before = game.read(seat, text);
  if (before.orders.empty() && !before.no_orders && !before.cancels_all) return text;
  const OrderWords known = game.language().order_words();
  for (const Problem& problem : before.problems) {
    const std::size_t at = signature.find(problem.source);
    if (at != no_place && !may_be_meant(words_in(problem.source), known))
      signature.erase(at, problem.source.size());
  }
  std::string shorter = text.substr(0, start) + signature;
  if (shorter.size() == text.size()) return text;
  // What is left out must not turn a remark into an order.
  return has_same_orders(before, game.read(seat, shorter)) ? shorter : text;
}

}  // namespace cursus::host
