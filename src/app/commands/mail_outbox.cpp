#include <iostream>

#include <nlohmann/json.hpp>

#include "app/commands.hpp"
#include "app/database.hpp"
#include "app/flags.hpp"
#include "cursus/mail/mime.hpp"

namespace cursus::app {
namespace {

struct OutboxFlags {
  std::string database = "cursus.db";
  bool json = false;
};

Json waiting_json(const render::Mail& waiting) {
  const store::Notice& notice = waiting.notice;
  return {{"to", waiting.to},
          {"subject", waiting.subject},
          {"text", waiting.text},
          {"html", waiting.html},
          {"from", waiting.from},
          {"reply_to", waiting.reply_to.empty() ? Json() : Json(waiting.reply_to)},
          {"message_id", "<" + mail::message_id_of(waiting) + ">"},
          {"in_reply_to", waiting.answers.empty() ? Json() : Json(waiting.answers)},
          {"campaign", notice.campaign},
          {"seat", notice.seat},
          {"kind", notice.kind},
          {"state", notice.state},
          {"attempts", notice.attempts}};
}

void print_outbox(const OutboxFlags& flags) {
  Database database(flags.database);
  host::Host& host = database.host;
  const std::vector<render::Mail> mails = render::waiting_mail(host);
  if (flags.json) {
    Json list = Json::array();
    for (const render::Mail& waiting : mails) list.push_back(waiting_json(waiting));
    std::cout << list.dump(2) << std::endl;
    return;
  }
  if (mails.empty()) std::cout << "No mail is waiting." << std::endl;
  for (const render::Mail& waiting : mails) {
    std::cout << "To: " << waiting.to << "\nSubject: " << waiting.subject << "\n\n"
              << waiting.text << std::endl;
  }
}

}  // namespace

void add_mail_outbox(CLI::App& mail) {
  const auto flags = std::make_shared<OutboxFlags>();
  CLI::App& command =
      *mail.add_subcommand("outbox", "Print the mail that is not yet sent. It holds the players' secrets");
  add_database(command, flags->database);
  command.add_flag("--json", flags->json, "As a JSON list, with each mail's HTML");
  command.callback([flags] { print_outbox(*flags); });
}

}  // namespace cursus::app
