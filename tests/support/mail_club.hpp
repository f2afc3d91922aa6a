#pragma once

#include <fstream>
#include <sstream>

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cursus/core/strings.hpp"
#include "cursus/games/map_campaign.hpp"
#include "cursus/host/inbox.hpp"
#include "cursus/mail/inbox.hpp"
#include "cursus/mail/mime.hpp"
#include "cursus/render/marks.hpp"
#include "support/club.hpp"

namespace cursus::testing {

using ::testing::HasSubstr;
using ::testing::Not;

inline std::string test_file(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(CURSUS_SOURCE_DIR "/tests/" + path, std::ios::binary).rdbuf();
  return bytes.str();
}

inline std::string date_header(Time written) {
  return fmt::format("Date: {:%a, %d %b %Y %H:%M:%S} +0000\n",
                     fmt::gmtime(written.time_since_epoch().count()));
}

/// A mail from Rome to its private address, but for what is given.
struct Post {
  std::string body;
  std::string subject = "Orders";
  std::string from = "Rome <rome@example.org>";
  std::string to;
  std::string headers;  ///< each ends in a line break
  std::string type = "text/plain; charset=utf-8";
};

/// A 250 BC campaign in which Rome, Gaul and Carthage play by mail.
class MailClub : public ::testing::Test, public Club {
 protected:
  MailClub() : Club({map_campaign::rule_set()}) { founded = found(); }

  host::Founded found(const std::string& position = "samples/position.json",
                      const std::string& name = "Mare Nostrum") {
    const RuleSet rules = map_campaign::rule_set();
    return Club::found(
        rules, {.name = name,
                .pack = rules.built_in_pack(),
                .setup = {.position = Json::parse(test_file("games/map_campaign/reader/" + position))},
                .players = {{"rome", "rome@example.org"},
                            {"gaul", "Gaul@example.org"},
                            {"carthage", "carthage@example.org"},
                            {"coordinator", "umpire@example.org"}},
                .seed = 1});
  }

  std::string message(const Post& post) {
    return fmt::format(
        "{}From: {}\nTo: {}\nSubject: {}\nMessage-ID: <{}@example.org>\nMIME-Version: 1.0\nContent-Type: "
        "{}\n\n{}",
        post.headers, post.from, post.to.empty() ? game.reply_to.at("rome") : post.to, post.subject,
        ++messages, post.type, post.body);
  }

  /// Its fate. `answers` then has the mail that it caused, and `answer` the words of the last on one line.
  std::string deliver(const std::string& bytes, const mail::Delivery& delivery = {}) {
    empty_outbox();
    now += std::chrono::minutes(5);
    std::string fate = mail::receive(host, bytes, delivery).fate;
    read_answers();
    return fate;
  }

  void empty_outbox() {
    host.store().write([](store::Writer& writer) {
      for (const store::Notice& notice : store::unsent_notices(writer)) {
        store::Notice sent = notice;
        sent.state = "sent";
        store::update_notice(writer, sent);
      }
    });
  }

  void read_answers() {
    answers = render::waiting_mail(host);
    answer = answers.empty() ? "" : words_of(answers.back());
  }

  static std::string words_of(const render::Mail& mail) {
    return replace_all(mail.text, fmt::format(" {}\n{} ", render::closing_mark, render::opening_mark), " ");
  }

  std::string send(const Post& post) { return deliver(message(post)); }
  std::string send(const char* body) { return send(Post{.body = body}); }
  std::string send_as(const std::string& seat, Post post) {
    post.from = seat + "@example.org";
    post.to = game.reply_to.at(seat);
    return send(post);
  }

  /// "attack Army-1 bruttium 7; hold Army-2"
  std::string sheet(const std::string& faction = "rome") {
    const Receipt receipt = host.sheet(seat(faction)).receipt;
    std::vector<std::string> orders;
    for (const Reading& reading : receipt.orders) {
      const Json& order = reading.order;
      std::string line = order.at("verb");
      for (const char* key : {"force", "faction", "card"})
        line += order.contains(key) ? ' ' + order.value(key, "") : "";
      if (order.contains("to") || order.contains("cu")) line += ' ' + order.value("to", "-");
      if (order.contains("cu")) line += ' ' + order.at("cu").dump();
      orders.push_back(line);
    }
    return fmt::to_string(fmt::join(orders, "; "));
  }

  void resolve() {
    empty_outbox();
    now += std::chrono::hours(1);
    Club::resolve();
    read_answers();
  }

  [[nodiscard]] render::Mail mail_to(const std::string& address) const {
    const auto found_mail = std::ranges::find(answers, address, &render::Mail::to);
    EXPECT_NE(found_mail, answers.end()) << address;
    return found_mail == answers.end() ? render::Mail{} : *found_mail;
  }

  [[nodiscard]] std::string code_in_answer() const { return answer.substr(answer.find("confirm/") + 8, 48); }

  host::Inbox inbox{host};
  host::Founded& game = founded;
  int messages = 0;
  std::vector<render::Mail> answers;
  std::string answer;
};

}  // namespace cursus::testing
