#include "host/proof/differences.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"

namespace cursus::host::proof {
namespace {

/// A long value is cut down to the part around `from`, at whole characters.
std::string excerpt(const std::string& text, std::size_t from) {
  constexpr std::size_t most = 240;
  if (text.size() <= most) return text;
  const auto whole = [&](std::size_t at) {
    while (at < text.size() && is_continuation(text[at])) ++at;
    return std::min(at, text.size());
  };
  const std::size_t start = whole(from > most / 2 ? from - most / 2 : 0);
  const std::size_t end = whole(start + most);
  return fmt::format("{}{}{}", start > 0 ? "…" : "", text.substr(start, end - start),
                     end < text.size() ? "…" : "");
}

std::string contrast(std::string_view what, const Json* written, const Json* due) {
  const std::string one = written != nullptr ? written->dump() : "";
  const std::string other = due != nullptr ? due->dump() : "";
  const auto from = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
  return fmt::format("{} is {}, and should {}.", what,
                     one.empty() ? "missing" : "written as " + excerpt(one, from),
                     other.empty() ? "not be there" : "be " + excerpt(other, from));
}

}  // namespace

void differs(std::string_view where, std::string_view what) {
  throw Refusal(Cause::impossible, fmt::format("{}: {}", where, what));
}

std::optional<std::string> difference(std::string_view what, const Json& written, const Json& due) {
  if (written == due) return std::nullopt;
  const Json steps = Json::diff(written, due);
  const Json::json_pointer place(steps.at(0).at("path").get<std::string>());
  const Json* should = steps[0].contains("value") ? &steps[0].at("value") : nullptr;
  if (steps[0].at("op").get<std::string>() == "add" && place.back() == "-")
    return contrast(fmt::format("the end of {}{}", what, place.parent_pointer().to_string()), nullptr,
                    should);
  return contrast(fmt::format("{}{}", what, place.to_string()),
                  written.contains(place) ? &written.at(place) : nullptr, should);
}

void expect_same(std::string_view where, std::string_view what, const Json& written, const Json& due) {
  if (const auto found = difference(what, written, due)) differs(where, *found);
}

std::string turn_and_attempt(const std::string& turn, int attempt) {
  return attempt == 1 ? turn : fmt::format("{} (attempt {})", turn, attempt);
}

std::string event_title(std::size_t index, const Event& event) {
  return fmt::format("event {} ({}: {})", index, event.kind, quoted_briefly(event.text));
}

void check_roll(std::string_view where, const Roll& roll, bool is_shuffle, Dice& dice, const Cup& cup) {
  constexpr std::size_t most_lots = 65536;  // a shuffle draws two bytes at most
  const char* const noun = is_shuffle ? "shuffle" : "roll";
  if (roll.dice.size() > most_lots) differs(where, fmt::format("the {} {} is too long.", noun, roll.key));
  const int count = static_cast<int>(roll.dice.size());
  const std::vector<int> due =
      is_shuffle ? dice.shuffle(cup, roll.key, count) : dice.roll(cup, roll.key, count);
  if (roll.dice == due) return;
  differs(where, fmt::format("the {} {} is written as {}, and its secret gives {}.", noun, roll.key,
                             fmt::join(roll.dice, " "), fmt::join(due, " ")));
}

}  // namespace cursus::host::proof
