#include "web/api_json.hpp"

#include "cursus/core/event_json.hpp"
#include "cursus/host/receipt_json.hpp"
#include "web/pages/visit.hpp"

namespace cursus::web::api {
namespace {

Json events_json(const Events& events) {
  Json list = Json::array();
  for (const Event& event : events) list.push_back(event_json(event));
  return list;
}

Json prompts_json(const std::vector<Prompt>& prompts) {
  Json list = Json::array();
  for (const Prompt& prompt : prompts) {
    list.push_back({{"id", prompt.id},
                    {"question", prompt.question},
                    {"by_default", prompt.by_default},
                    {"example", prompt.example},
                    {"wants_sheet", prompt.wants_sheet}});
  }
  return list;
}

Json dice_json(const host::Commitments& dice) {
  Json json{{"commitment", dice.turn},
            {"hidden_commitment", dice.hidden},
            {"seeded", dice.seeded},
            {"attempt", dice.attempt}};
  if (dice.hidden_secret) json["hidden_secret"] = *dice.hidden_secret;
  if (dice.seed) json["seed"] = *dice.seed;
  return json;
}

}  // namespace

Json json_of(host::View view) {
  Json json{{"name", view.name},           {"rules", view.rules},
            {"turn", view.turn},           {"you", view.you},
            {"over", view.over},           {"waiting_for", view.waiting_for},
            {"winners", view.winners},     {"prompts", prompts_json(view.prompts)},
            {"dice", dice_json(view.dice)}};
  json["deadline"] = view.deadline ? time_json(*view.deadline).at("iso") : Json();
  json["options"] = std::move(view.options);
  json["state"] = std::move(view.state);
  return json;
}

Json json_of(const host::Report& report) {
  Json json{{"turn", report.turn}, {"events", events_json(report.events)}};
  json["dice"]["commitment"] = report.commitment;
  if (report.secret) json["dice"]["secret"] = *report.secret;
  return json;
}

Json json_of(const host::Acknowledgement& acknowledgement) {
  Json json = host::receipt_json(acknowledgement.receipt);
  json["turn"] = acknowledgement.turn;
  json["revision"] = acknowledgement.revision;
  json["ready"] = acknowledgement.ready;
  json.update(host::lasting_json(acknowledgement.lasting));
  for (const host::Lodging& lodging : acknowledgement.lodged)
    json["lodged"].push_back(host::lodging_json(lodging));
  json["events"] = events_json(acknowledgement.events);
  return json;
}

}  // namespace cursus::web::api
