#include "games/map_campaign/reader/corpus.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <sstream>

#include <nlohmann/json.hpp>

#include "cursus/core/keyed_dice.hpp"
#include "cursus/games/map_campaign.hpp"
#include "games/map_campaign/files/order_json.hpp"
#include "games/map_campaign/fixture.hpp"

namespace cursus::map_campaign {
namespace {

const std::string reader_folder = "tests/games/map_campaign/reader/";

std::string with_all_replaced(std::string text, std::string_view part, std::string_view by) {
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + by.size())) {
    text.replace(at, part.size(), by);
  }
  return text;
}

std::string bare(const Json& value) {
  return value.is_string() ? with_all_replaced(value.get<std::string>(), "\n", "\\n") : value.dump();
}

/// A pick, a loss or a later step of a march: "2*Legion", "rome:u4/2", "umbria!" if it is to be taken.
std::string item_notation(const Json& item) {
  if (item.contains("to")) return bare(item["to"]) + (item.contains("until_taken") ? "!" : "");
  std::string text = item.contains("faction") ? bare(item["faction"]) + ":" : "";
  if (item["count"] != 1 || !item.contains("unit")) text += bare(item["count"]) + "*";
  text += item.value("unit", "CU");
  return item.contains("stands") ? text + "/" + bare(item["stands"]) : text;
}

std::string fields_notation(const Json& object) {
  std::map<std::string, std::string> fields;
  for (const auto& [key, value] : object.items()) {
    std::string& field = fields[key];
    if (value.is_object()) {
      if (!value.empty()) field = " " + key + ":" + fields_notation(value);
    } else if (value.is_array()) {
      for (const Json& item : value) field += (field.empty() ? " " + key + "=" : ",") + item_notation(item);
    } else {
      field = value == true ? " " + key : " " + key + "=" + bare(value);
    }
  }
  std::string text;
  for (const auto& field : fields) text += field.second;
  return text;
}

std::string order_notation(Json order) {
  std::string text = bare(order["verb"]);
  order.erase("verb");
  for (const char* key : {"force", "to", "cu", "card", "faction", "battle"}) {
    if (order.contains(key)) text += " " + bare(order[key]);
    order.erase(key);
  }
  return text + fields_notation(order);
}

std::optional<FactionId> writer_of(const Row& row) { return find_id(standard_pack().factions, row.seat); }

}  // namespace

std::vector<Row> rows_of(const std::string& path) {
  std::vector<Row> rows;
  Row row{.position = "sample", .seat = "rome"};
  std::istringstream file(source_file(reader_folder + path));
  int number = 0;
  for (std::string line; std::getline(file, line);) {
    row.origin = path + ":" + std::to_string(++number);
    const std::size_t tab = line.find('\t');
    if (line.starts_with("@ ")) std::istringstream(line.substr(2)) >> row.position >> row.seat;
    if (tab == std::string::npos || line == "text\tresult") continue;
    row.text = with_all_replaced(line.substr(0, tab), "\\n", "\n");
    row.meaning = line.substr(tab + 1);
    rows.push_back(row);
  }
  return rows;
}

const std::vector<Row>& corpus() {
  static const std::vector<Row> all = [] {
    std::set<std::string> files;
    for (const auto& file :
         std::filesystem::directory_iterator(CURSUS_SOURCE_DIR "/" + reader_folder + "corpus")) {
      files.insert(file.path().filename().string());
    }
    std::vector<Row> rows;
    for (const std::string& file : files)
      std::ranges::move(rows_of("corpus/" + file), std::back_inserter(rows));
    return rows;
  }();
  return all;
}

std::string position_text(const std::string& name) {
  return source_file(reader_folder + (name == "sample" ? "samples/position" : "positions/" + name) + ".json");
}

const Game& game_in(const std::string& position) {
  static const auto rules = rule_set().read_pack(rule_set().built_in_pack());
  static std::map<std::string, std::unique_ptr<Game>> games;
  std::unique_ptr<Game>& game = games[position];
  if (!game) {
    KeyedDice dice(Secret{}, Secret{});
    game = rules->start({.position = Json::parse(position_text(position))}, dice).game;
  }
  return *game;
}

const State& position_named(const std::string& name) {
  static std::map<std::string, State> states;
  if (!states.contains(name)) states.emplace(name, state_from(position_text(name)));
  return states.at(name);
}

Script script_of(const Row& row, const std::string& text) {
  return read_script(standard_pack(), position_named(row.position), writer_of(row), text);
}

std::string meaning_of(const Row& row, const Script& script) {
  std::string text = script.no_orders ? "no orders" : "";
  for (const Sentence& sentence : script.sentences) {
    if (!text.empty()) text += "; ";
    text += sentence.order ? order_notation(order_json(standard_pack(), writer_of(row), *sentence.order))
                           : "problem";
  }
  for (const LaterPart& part : script.later) text += (text.empty() ? "later " : "; later ") + part.turn;
  if (!script.repeats.empty()) text += text.empty() ? "repeat" : "; repeat";
  return text.empty() ? "remark" : text;
}

bool has_order(const Script& script) {
  return std::ranges::any_of(script.sentences,
                             [](const Sentence& sentence) { return sentence.order.has_value(); });
}

}  // namespace cursus::map_campaign
