#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "web/pages/orders.hpp"

namespace cursus::web::pages {
namespace {

Json problems_json(const std::vector<Problem>& problems, bool can_tap) {
  Json list = Json::array();
  for (const Problem& problem : problems) {
    list.push_back({{"source", problem.source}, {"message", problem.message}});
    for (const Suggestion& offer : problem.suggestions)
      list.back()["offers"].push_back({{"offer", offer.sentence}, {"can_tap", can_tap}});
  }
  return list;
}

std::string with_minus_sign(long amount) {
  return fmt::format("{}{}", amount < 0 ? "−" : "", std::abs(amount));
}

Json account_json(const Budget& budget) {
  Json lines = Json::array();
  long left = 0;
  for (const Budget::Line& line : budget.lines) {
    lines.push_back({{"words", line.words}, {"amount", with_minus_sign(line.amount)}});
    left += line.amount;
  }
  return {{"unit", capitalised(budget.unit)},
          {"lines", std::move(lines)},
          {"left", with_minus_sign(left)},
          {"overspent", left < 0}};
}

}  // namespace

Json read_back_json(const Receipt& receipt, bool can_tap) {
  Json answers = Json::array();
  for (const Answer& answer : receipt.answers)
    answers.push_back({{"source", answer.source}, {"words", answer.text}});
  Json readings = Json::array();
  for (const Reading& order : receipt.orders)
    readings.push_back({{"reading", order.reading}, {"at_once", order.at_once}});
  Json idle = Json::array();
  for (const Idle& force : receipt.idle) idle.push_back({{"force", force.force}, {"at", force.at}});
  std::vector<Problem> warnings = receipt.warnings;
  std::erase_if(warnings, [&](const Problem& warning) {
    return std::ranges::count(receipt.idle, warning.source, &Idle::force) > 0;
  });
  return {{"readings", std::move(readings)},
          {"no_orders", receipt.no_orders && receipt.orders.empty()},
          {"problems", problems_json(receipt.problems, can_tap)},
          {"answers", std::move(answers)},
          {"talk", receipt.remarks},
          {"warnings", problems_json(warnings, false)},
          {"idle", std::move(idle)},
          {"budget", receipt.budget ? account_json(*receipt.budget) : Json()}};
}

}  // namespace cursus::web::pages
