// The admin's page that sets mail up, and shows what `cursus mail check` would print.

#include <algorithm>

#include "cursus/core/strings.hpp"
#include "cursus/web/mail_setup.hpp"
#include "web/topics.hpp"

namespace cursus::web {
namespace {

MailSetup& mail_setup_of(const Visit& visit) {
  if (visit.options.mail == nullptr) throw Refusal(Cause::not_found, "This server handles no mail.");
  return *visit.options.mail;
}

MailboxForm posted_mailbox(const Visit& visit) {
  const auto typed = [&](std::string_view name) { return std::string(trimmed(visit.field(name))); };
  return {typed("provider"),  typed("address"),   typed("user"),     typed("smtp_host"),
          typed("smtp_port"), typed("imap_host"), typed("imap_port")};
}

net::Response show_mail_setup(const Visit& visit, const Refusal* refusal) {
  const MailSetup::State state = mail_setup_of(visit).state();
  const MailboxForm form = refusal == nullptr ? state.form : posted_mailbox(visit);
  const bool sound = std::ranges::all_of(state.findings, &MailSetup::Finding::ok);
  Json values{{"fixed", state.fixed},
              {"in_use", state.address},
              {"checking", state.checking},
              {"turned_down", state.turned_down},
              {"works", !state.checking && !state.findings.empty() && sound},
              {"faulty", !state.checking && !state.turned_down && !sound},
              {"findings", Json::array()},
              {"error", refusal == nullptr ? "" : refusal->what()},
              {"fastmail", form.provider == "fastmail"},
              {"other", form.provider.empty() && !(form.address + form.smtp_host).empty()},
              {"address", form.address},
              {"user", form.user},
              {"smtp_host", form.smtp_host},
              {"smtp_port", form.smtp_port},
              {"imap_host", form.imap_host},
              {"imap_port", form.imap_port}};
  for (const auto& [ok, text] : state.findings) values["findings"].push_back({{"ok", ok}, {"text", text}});
  // A page that reloads itself would lose what was being typed, so it has no form.
  const bool reloads = state.checking && refusal == nullptr;
  values["asks"] = !state.fixed && !reloads;
  net::Response response = show(visit, {.file = "mail_setup.html",
                                        .title = "Mail",
                                        .values = std::move(values),
                                        .styles = {"mail-setup.css"},
                                        .status = status_for(refusal)});
  if (reloads) response.headers.emplace_back("Refresh", "2");
  return response;
}

net::Response get_mail_setup(const Visit& visit) { return show_mail_setup(visit, nullptr); }

net::Response post_mail_setup(const Visit& visit) {
  MailSetup& setup = mail_setup_of(visit);
  const std::string wish = visit.field("do");
  try {
    if (wish == "check") {
      setup.check();
    } else if (wish == "off") {
      setup.turn_off();
    } else {
      setup.use(posted_mailbox(visit), visit.field("password"));
    }
  } catch (const Refusal& refusal) {
    return show_mail_setup(visit, &refusal);
  }
  return redirect(visit, visit.site_url("mail"), wish == "off" ? "Mail is turned off." : "");
}

}  // namespace

Topic mail_setup_topic() {
  return {.pages = {{"GET", "/mail", Who::admin, get_mail_setup},
                    {"POST", "/mail", Who::admin, post_mail_setup}}};
}

}  // namespace cursus::web
