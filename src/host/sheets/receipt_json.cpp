#include "cursus/host/receipt_json.hpp"

#include <array>
#include <limits>

namespace cursus::host {
namespace {

constexpr std::array<std::string_view, 6> change_kinds{"not_applied", "added",     "replaced",
                                                       "removed",     "unchanged", "still_stands"};

Json problems_json(const std::vector<Problem>& problems) {
  Json list = Json::array();
  for (const Problem& problem : problems) {
    Json& item = list.emplace_back();
    item["source"] = problem.source;
    item["message"] = problem.message;
  }
  return list;
}

std::vector<Problem> read_problems(const std::vector<Input>& items) {
  std::vector<Problem> problems;
  problems.reserve(items.size());
  for (const Input& item : items) {
    problems.push_back({.source = item.at("source").text(), .message = item.at("message").text()});
    for (const Input& offer : item.items("suggestions"))
      problems.back().suggestions.push_back({offer.at("sentence").text(), offer.at("order").json()});
  }
  return problems;
}

Json readings_json(const std::vector<Reading>& readings) {
  Json orders = Json::array();
  for (const Reading& reading : readings) {
    orders.emplace_back()["source"] = reading.source;
    orders.back()["reading"] = reading.reading;
    orders.back()["order"] = reading.order;
    if (!reading.id.empty()) orders.back()["id"] = reading.id;
    if (!reading.sentence.empty()) orders.back()["sentence"] = reading.sentence;
    if (reading.at_once) orders.back()["at_once"] = true;
    if (reading.carried) orders.back()["carried"] = true;
  }
  return orders;
}

std::vector<Reading> read_readings(const std::vector<Input>& items) {
  std::vector<Reading> readings;
  readings.reserve(items.size());
  for (const Input& item : items) {
    readings.push_back({.source = item.at("source").text(),
                        .reading = item.at("reading").text(),
                        .order = item.at("order").json(),
                        .at_once = item.flag("at_once"),
                        .id = item.text_or("id", ""),
                        .sentence = item.text_or("sentence", ""),
                        .carried = item.flag("carried")});
  }
  return readings;
}

Json budget_json(const Budget& budget) {
  Json lines = Json::array();
  long left = 0;
  for (const Budget::Line& line : budget.lines) {
    lines.emplace_back()["words"] = line.words;
    lines.back()["amount"] = line.amount;
    left += line.amount;
  }
  return {{"unit", budget.unit}, {"lines", std::move(lines)}, {"left", left}};
}

Budget read_budget(const Input& input) {
  constexpr int most = std::numeric_limits<int>::max();
  Budget budget{.unit = input.at("unit").text()};
  for (const Input& line : input.items("lines")) {
    budget.lines.push_back(
        {.words = line.at("words").text(), .amount = line.at("amount").number(-most, most)});
  }
  return budget;
}

}  // namespace

Json receipt_json(const Receipt& receipt) {
  Json json;
  json["orders"] = readings_json(receipt.orders);
  json["problems"] = problems_json(receipt.problems);
  json["warnings"] = problems_json(receipt.warnings);
  for (std::size_t i = 0; i < receipt.problems.size(); ++i) {
    Json& offers = json["problems"][i]["suggestions"] = Json::array();
    for (const Suggestion& offer : receipt.problems[i].suggestions)
      offers.push_back({{"sentence", offer.sentence}, {"order", offer.order}});
  }
  json["remarks"] = receipt.remarks;
  json["answers"] = Json::array();
  for (const Answer& answer : receipt.answers)
    json["answers"].push_back({{"source", answer.source}, {"text", answer.text}});
  for (const Idle& idle : receipt.idle) json["idle"].push_back({{"force", idle.force}, {"at", idle.at}});
  if (receipt.budget) json["budget"] = budget_json(*receipt.budget);
  return json;
}

Receipt read_receipt(const Input& input) {
  Receipt receipt{.orders = read_readings(input.items("orders")),
                  .problems = read_problems(input.items("problems")),
                  .warnings = read_problems(input.items("warnings"))};
  receipt.remarks = input.texts("remarks");
  for (const Input& item : input.items("answers"))
    receipt.answers.push_back({item.at("source").text(), item.at("text").text()});
  for (const Input& item : input.items("idle"))
    receipt.idle.push_back({item.at("force").text(), item.at("at").text()});
  if (const auto budget = input.find("budget")) receipt.budget = read_budget(*budget);
  return receipt;
}

Json lasting_json(const LastingOrders& lasting) {
  return {{"waiting", readings_json(lasting.waiting)}, {"ended", readings_json(lasting.ended)}};
}

LastingOrders read_lasting(const Input& input) {
  return {read_readings(input.items("waiting")), read_readings(input.items("ended"))};
}

Json lodging_json(const Lodging& lodging) {
  const Json advice = receipt_json(lodging.advice);
  return {{"turn", lodging.turn},
          {"title", lodging.title},
          {"text", lodging.text},
          {"orders", advice.at("orders")},
          {"problems", advice.at("problems")}};
}

Lodging read_lodging(const Input& input) {
  return {.turn = input.at("turn").text(),
          .title = input.at("title").text(),
          .text = input.at("text").text(),
          .advice = read_receipt(input)};
}

Json changes_json(const std::vector<SheetChange>& changes) {
  Json list = Json::array();
  for (const SheetChange& change : changes) {
    list.push_back({{"kind", change_kinds.at(static_cast<std::size_t>(change.kind))},
                    {"id", change.id},
                    {"sentence", change.sentence},
                    {"was", change.was}});
  }
  return list;
}

std::vector<SheetChange> read_changes(const std::vector<Input>& items) {
  std::vector<SheetChange> changes;
  changes.reserve(items.size());
  for (const Input& item : items) {
    changes.push_back({.kind = static_cast<SheetChange::Kind>(
                           item.at("kind").one_of({change_kinds.begin(), change_kinds.end()})),
                       .id = item.at("id").text(),
                       .sentence = item.at("sentence").text(),
                       .was = item.at("was").text()});
  }
  return changes;
}

}  // namespace cursus::host
