#include <nlohmann/json.hpp>

#include "cursus/core/strings.hpp"
#include "cursus/text/tokens.hpp"
#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/pack_file.hpp"

namespace cursus::map_campaign {
namespace {

constexpr std::size_t longest_turn_name = 40;

/// "Février" as "fevrier", and "King's Council" as "kings-council".
std::string turn_id_of(const std::string& name, std::size_t place) {
  std::string id;
  for (const text::Token& token : text::tokenise(name)) {
    std::string part = token.text;
    std::erase_if(part, [](char c) { return !is_small(c) && !is_digit(c); });
    if (!part.empty() && !id.empty() && token.text != "'s") id += '-';
    id += part;
  }
  return id.empty() ? fmt::format("turn-{}", place) : id;
}

void add_turn(Calendar& calendar, const std::string& name) {
  calendar.ids.push_back(turn_id_of(name, calendar.names.size()));
  calendar.names.push_back(name);
  calendar.year.turns = static_cast<int>(calendar.names.size());
}

void read_turn(Calendar& calendar, const Input& input) {
  const std::string name = input.text();
  if (text::folded(name).empty()) input.refuse("a turn needs a name.");
  if (count_letters(name) > longest_turn_name || name.find_first_of("\r\n") != std::string::npos)
    input.refuse(fmt::format("a turn's name is one line of {} letters at most.", longest_turn_name));
  if (std::ranges::count(calendar.ids, turn_id_of(name, calendar.names.size())) > 0)
    input.refuse(fmt::format("two turns of the year are called {}.", quoted_briefly(name)));
  add_turn(calendar, name);
}

Era read_era(const Input& input) {
  std::string era = text::folded(input.text());
  std::erase(era, ' ');
  if (era == "bc" || era == "bce") return Era::bc;
  if (era == "ad" || era == "ce") return Era::ad;
  if (!era.empty() && era != "none") input.refuse(R"(must be "BC", "AD" or "none".)");
  return Era::none;
}

void read_turns(Calendar& calendar, const Input& input) {
  if (const auto council = input.find("council")) {
    read_turn(calendar, *council);
  } else {
    add_turn(calendar, "council");
  }
  const auto turns = input.find("turns");
  if (!turns) {
    for (const char* name : {"spring", "summer", "fall", "winter"}) {
      if (calendar.ids.front() != name) add_turn(calendar, name);
    }
    return;
  }
  const std::vector<Input> names = turns->items();
  if (names.empty() || names.size() >= Year::most_turns)
    turns->refuse(fmt::format("a year needs from 1 to {} turns after its council.", Year::most_turns - 1));
  for (const Input& name : names) read_turn(calendar, name);
}

void read_winter(Calendar& calendar, const Input& input) {
  const auto mark = [&](const std::string& name) {
    for (std::size_t place = 1; place < calendar.names.size(); ++place) {
      if (text::folded(calendar.names[place]) != text::folded(name)) continue;
      calendar.year.winter.set(place);
      return true;
    }
    return false;
  };
  if (!input.has("winter")) mark("winter");
  const std::vector<std::string_view> turns(calendar.names.begin() + 1, calendar.names.end());
  for (const Input& item : input.items("winter")) {
    if (!mark(item.text()))
      item.refuse(
          fmt::format("there is no turn {}.{}", quoted_briefly(item.text()), hint(item.text(), turns)));
  }
}

}  // namespace

void read_calendar(const Input& manifest, Pack& pack) {
  const Json of_the_figures{{"year", pack.figures.first_year}, {"era", "BC"}};
  const Input input = manifest.find("calendar").value_or(Input(of_the_figures, "tables.json"));
  input.only({"year", "era", "council", "turns", "winter"});
  Calendar& calendar = pack.calendar;
  calendar = {.first_year = input.number_or("year", 1, 1, 99999)};
  if (const auto era = input.find("era")) calendar.era = read_era(*era);
  read_turns(calendar, input);
  read_winter(calendar, input);
}

}  // namespace cursus::map_campaign
