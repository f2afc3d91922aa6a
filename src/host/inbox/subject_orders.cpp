// People with one order to give write it in the subject.

#include <algorithm>

#include <nlohmann/json.hpp>

#include "cursus/core/receipt.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/host/senders.hpp"
#include "host/campaigns/campaign.hpp"
#include "host/inbox/senders.hpp"
#include "host/inbox/words.hpp"

namespace cursus::host {
namespace {

/// Less a leading "Orders:". Empty for a reply, a question or a letter, whose subject only names a topic.
std::string statement_in_subject(const Incoming& mail) {
  constexpr std::size_t longest_statement = 300;
  if (mail.answers || mail.subject.size() > longest_statement) return "";
  std::string subject = mail.subject;
  if (const std::size_t colon = subject.find(':'); colon != std::string::npos) {
    if (!is_one_of(text::folded(subject.substr(0, colon)), {"order", "orders", "my order", "my orders"}))
      return "";
    subject.erase(0, subject.find_first_not_of(' ', colon + 1));
  }
  const Words words = words_in(subject);
  const bool is_topic = words.size() < 2 || subject.find_first_of("[?") != std::string::npos ||
                        has_one_of(words, {"letter", "announcement"}) ||
                        has_one_of(words_in(mail.text), {"letter"});
  return is_topic ? "" : subject;
}

/// Then the subject is only a title, and the text says what is meant.
bool overlaps(const Language& language, const Seat& seat, const Reading& one, const Reading& other) {
  const Matter matter = language.matter_of(seat, one.order);
  if (other.at_once) return false;
  if (matter.keys.empty()) return one.order.value("verb", Json()) == other.order.value("verb", Json());
  return matter.is_shared_with(language.matter_of(seat, other.order));
}

bool adds_orders(const Game& game, const Seat& seat, const std::string& statement, const std::string& text) {
  const Receipt alone = game.read(seat, statement);
  if (alone.orders.empty() || !alone.problems.empty() || std::ranges::any_of(alone.orders, &Reading::at_once))
    return false;
  const Receipt body = game.read(seat, text);
  if (body.no_orders || body.cancels_all) return false;
  return std::ranges::none_of(alone.orders, [&](const Reading& order) {
    return std::ranges::any_of(
        body.orders, [&](const Reading& other) { return overlaps(game.language(), seat, order, other); });
  });
}

}  // namespace

std::string orders_in_subject(Host& host, const Incoming& mail) {
  const std::string statement = statement_in_subject(mail);
  if (statement.empty() || statement.size() + mail.text.size() + 2 > max_text_bytes) return "";
  bool adds = false;
  try {
    host.store().read([&](const store::Reader& reader) {
      const Sender sender = sender_of(reader, host.cache(), mail, addressed_seat(reader, mail));
      if (sender.seat.campaign.empty()) return;
      adds = adds_orders(*open_campaign(reader, host.cache(), sender.seat.campaign).game,
                         sender.seat.player.seat, statement, mail.text);
    });
  } catch (const store::Unavailable&) {
    throw;
  } catch (const std::exception&) {
    return "";  // a broken campaign fails again in the transaction, which records that
  }
  return adds ? statement : "";
}

}  // namespace cursus::host
