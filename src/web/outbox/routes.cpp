// Mail that is stuck and the club's digest, on the desk and in the API, and the outbox for the admin.

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/host/mailroom.hpp"
#include "cursus/host/outbox.hpp"
#include "cursus/render/mail.hpp"
#include "web/api.hpp"
#include "web/topics.hpp"

namespace cursus::web {
namespace {

constexpr std::size_t most_envelopes_shown = 200;

Json mail_state(host::Host& host, const host::Caller& caller) {
  host::Outbox outbox(host);
  const std::string digest = outbox.digest_address(caller);
  Json state{{"sends", host::Mailroom(host).sends()},
             {"digest", digest.empty() ? Json() : Json(digest)},
             {"stuck", Json::array()}};
  state["troubles"] = host::Mailroom(host).troubles();
  for (const host::Hitch& hitch : outbox.hitches(caller)) {
    state["stuck"].push_back({{"seat", hitch.seat},
                              {"address", hitch.address},
                              {"state", hitch.state},
                              {"count", hitch.count},
                              {"since", time_json(hitch.since).at("iso")},
                              {"reason", hitch.reason}});
  }
  return state;
}

std::string sole_field(const Call& call, std::string_view key) {
  const api::Body body(call, {key});
  return body->at(key).text();
}

net::Response get_mail_state(const Call& call) { return api::ok(mail_state(call.host, call.caller)); }

net::Response put_digest(const Call& call) {
  host::Outbox(call.host).use_digest_address(call.caller, sole_field(call, "address"));
  return get_mail_state(call);
}

net::Response post_mail_retry(const Call& call) {
  host::Outbox(call.host).retry(call.caller, sole_field(call, "seat"));
  return get_mail_state(call);
}

net::Response post_mail_dismissal(const Call& call) {
  host::Outbox(call.host).dismiss(call.caller, sole_field(call, "seat"));
  return get_mail_state(call);
}

Json mail_card(const Visit& visit) {
  Json card = mail_state(visit.host, visit.caller);
  card["admin"] = visit.keyring.admin;
  for (Json& hitch : card["stuck"]) {
    const std::string seat = hitch["seat"];
    hitch["name"] = seat == spectator_seat ? "The club's list" : visit.situation.name_of(seat);
    hitch["mails"] = counted(hitch["count"], "mail");
    hitch["delayed"] = hitch["state"] == "delayed";
    hitch["bounced"] = hitch["state"] == "bounced";
    hitch["refused"] = hitch["state"] == "failed";
  }
  return card;
}

net::Response answer_hitch(const Visit& visit) {
  host::Outbox outbox(visit.host);
  const bool dismisses = !visit.field("dismiss").empty();
  const std::string seat = visit.field("whose");
  const int count = dismisses ? outbox.dismiss(visit.caller, seat) : outbox.retry(visit.caller, seat);
  return redirect(visit, visit.url("desk"),
                  fmt::format("{} will {}be tried again.", counted(count, "mail"), dismisses ? "not " : ""));
}

net::Response save_digest(const Visit& visit) {
  const std::string address = visit.field("address");
  host::Outbox(visit.host).use_digest_address(visit.caller, address);
  return redirect(visit, visit.url("desk"),
                  address.empty() ? "No digest will be sent." : "The list will get each turn's public news.");
}

net::Response list_outbox(const Visit& visit) {
  const bool sends = host::Mailroom(visit.host).sends();
  Json values{{"sends", sends}, {"mails", Json::array()}};
  if (!sends) {
    for (const host::Envelope& envelope : host::Outbox(visit.host).envelopes(most_envelopes_shown)) {
      values["mails"].push_back({{"key", std::to_string(envelope.notice.key)},
                                 {"campaign", envelope.campaign},
                                 {"to", envelope.to},
                                 {"kind", capitalised(envelope.notice.kind)},
                                 {"posted", time_json(envelope.notice.posted_at)}});
    }
  }
  values["more"] = values["mails"].size() == most_envelopes_shown;
  return show(visit, {.file = "outbox.html", .title = "The outbox", .values = std::move(values)});
}

net::Response show_waiting_mail(const Visit& visit) {
  const auto key = parse_number<std::int64_t>(visit.path.at("mail"));
  const auto dispatch =
      key && !host::Mailroom(visit.host).sends() ? host::Outbox(visit.host).open(*key) : std::nullopt;
  if (!dispatch) throw Refusal(Cause::not_found, "No such mail is waiting to be passed on.");
  const render::Mail mail = render::mail_of(*dispatch);
  return show(visit, {.file = "outbox_mail.html",
                      .title = "A waiting mail",
                      .values = {{"to", mail.to}, {"subject", mail.subject}, {"text", mail.text}}});
}

}  // namespace

Topic outbox_topic() {
  constexpr auto coordinator = host::Access::coordinator;
  return {.api = {{"GET", "/api/v1/campaigns/{id}/mail", coordinator, get_mail_state},
                  {"PUT", "/api/v1/campaigns/{id}/mail/digest", coordinator, put_digest},
                  {"POST", "/api/v1/campaigns/{id}/mail/retry", coordinator, post_mail_retry},
                  {"POST", "/api/v1/campaigns/{id}/mail/dismiss", coordinator, post_mail_dismissal}},
          .pages = {{"POST", "/c/{campaign}/{seat}/desk/mail", Who::coordinator, answer_hitch},
                    {"POST", "/c/{campaign}/{seat}/desk/digest", Who::coordinator, save_digest},
                    {"GET", "/outbox", Who::admin, list_outbox},
                    {"GET", "/outbox/{mail}", Who::admin, show_waiting_mail}},
          .desk = mail_card};
}

}  // namespace cursus::web
