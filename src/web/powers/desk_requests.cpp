// From a filled-in form of the desk to the request that its power takes.

#include "cursus/host/power_table.hpp"
#include "cursus/host/powers.hpp"
#include "web/powers/powers.hpp"

namespace cursus::web::powers {

namespace {

/// "former/rome"
std::pair<std::string, std::string> halves_of(const std::string& value) {
  const std::size_t slash = value.find('/');
  if (slash == std::string::npos) throw Refusal(Cause::impossible, "Choose one from the list.");
  return {value.substr(0, slash), value.substr(slash + 1)};
}

/// The seat "rome/#1" is one of several people.
Json with_person_apart(Json request) {
  if (request.value("seat", "").find('/') == std::string::npos) return request;
  const auto [seat, person] = halves_of(request.at("seat"));
  request.update({{"seat", seat}, {"person", person}});
  return request;
}

}  // namespace

Json request_from(const Visit& visit, const DeskForm& form, const Entries& entries) {
  const std::string turn = visit.field("turn");
  if (form.power == "amend" || form.power == "mend") {
    const std::string id = form.form.id.substr(amendment_prefix.size());
    return {{"turn", turn},
            {form.form.mends ? "pack" : "position",
             host::position_from_form(visit.host, visit.caller, id, entries)}};
  }
  if (form.power == "options") {
    Json changed = Json::object();
    for (const Field& field : form.form.fields) {
      if (const std::string& typed = entries.at(field.key); typed != field.value)
        changed[field.key] = typed.empty() ? "none" : typed;
    }
    return {{"turn", turn}, {"options", std::move(changed)}};
  }
  if (form.power == "rewind") {
    const auto [point, name] = halves_of(entries.at("to"));
    return {{"turn", name}, {"from_start", point == "start"}};
  }
  if (form.power == "erase") {
    const auto [when, seat] = halves_of(entries.at("who"));
    return with_person_apart({{"seat", seat}, {"former", when == "former"}});
  }
  if (form.power == "archive") return {{"restore", form.form.id == "restore"}};
  if (entries.contains("seat") && entries.at("seat").empty())
    throw Refusal(Cause::impossible, form.power == "unseat" ? "Choose a person." : "Choose a faction.");
  Json request = Json::object();
  for (const host::Power::Parameter& parameter : host::power_named(form.power).parameters) {
    const auto typed = entries.find(parameter.key);
    if (parameter.key == "turn") request["turn"] = turn;
    if (typed == entries.end()) continue;
    request[typed->first] = parameter.kind == host::Power::Parameter::Kind::flag
                                ? Json(!typed->second.empty())
                                : Json(typed->second);
  }
  return with_person_apart(std::move(request));
}

}  // namespace cursus::web::powers
