#include "cursus/mail/inbox.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "cursus/core/digest.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/host/inbox.hpp"
#include "cursus/host/mailroom.hpp"
#include "cursus/host/senders.hpp"
#include "cursus/mail/stamp.hpp"
#include "cursus/text/tokens.hpp"
#include "mail/in/bounces.hpp"
#include "mail/in/message.hpp"
#include "mail/in/parts.hpp"
#include "mail/in/provenance.hpp"
#include "mail/in/typed.hpp"
#include "mail/in/vouching.hpp"

namespace cursus::mail {
namespace {

/// `known` has the words of the mail's text so far.
void add_typed(const Typed& typed, std::string& known, host::Incoming& mail) {
  mail.aside += typed.aside;
  mail.has_quote = mail.has_quote || typed.has_quote;
  if (typed.is_cut) {
    mail.remarks.push_back(
        fmt::format("Only the first {} lines were read, and {} bytes of each.", most_lines, longest_line));
  }
  if (typed.text.size() > host::max_text_bytes) {
    mail.text += typed.text;  // to be refused, so its words are not looked at
    return;
  }
  // People paste their orders and attach them too.
  const std::string words = text::folded(typed.text);
  if (words.empty() || known.find(' ' + words + ' ') != std::string::npos) return;
  known.append(words) += ' ';
  mail.text += mail.text.empty() ? typed.text : "\n\n" + typed.text;
}

/// A text part cannot show what was struck out, and may not show what is quoted.
std::string typed_in_place_of_stub(const Body& body, const Typed& typed, std::string_view author) {
  if (body.hides_words || typed.has_quote) return "";
  std::string plain = typed_in(body.passed_over, author).text;
  if (plain.size() > host::max_text_bytes) plain.clear();
  return plain;
}

void add_body(const Headers& headers, std::string message, host::Incoming& mail) {
  Body body = read_body(std::move(message));
  mail.fault = body.fault;
  if (!mail.fault.empty()) return;
  mail.remarks = std::move(body.remarks);
  mail.photographs = std::move(body.photographs);
  const Typed typed = typed_in(body.text, headers.from);
  mail.plain_text = typed_in_place_of_stub(body, typed, headers.from);
  std::string known = " ";
  add_typed(typed, known, mail);
  if (is_forwarded(headers) && typed.has_quote && !body.files.empty()) {
    mail.remarks.emplace_back(
        "The files of a forwarded mail are part of the quotation, so they were not read.");
  } else {
    for (const std::string& file : body.files) {
      if (mail.text.size() <= host::max_text_bytes) add_typed(typed_in(file, headers.from), known, mail);
    }
  }
  if (mail.text.size() <= host::max_text_bytes) return;
  mail.fault = fmt::format("Its text is too long: {} bytes, and the limit is {}.", mail.text.size(),
                           host::max_text_bytes);
  mail.text.clear();
  mail.plain_text.clear();
}

host::Incoming incoming(host::Host& host, const Headers& headers, std::string message,
                        const Delivery& delivery) {
  host::Incoming mail{.from = headers.from,
                      .recipients = headers.recipients,
                      .subject = headers.value("subject"),
                      .message_id = headers.message_id,
                      .automation = sign_of_automation(headers)};
  if (!delivery.recipient.empty())
    mail.recipients.insert(mail.recipients.begin(), lower_case(delivery.recipient));
  for (const std::string& id : headers.answers) {
    const auto stamp = stamp_in(id);
    if (stamp && !mail.answers) mail.answers = {stamp->campaign, store::TurnId{stamp->turn}, stamp->notice};
  }
  const host::Addressing addressing = host::addressing_of(host, mail);
  // Only a seat's player knows its address, so a list's marks on such a mail show no more than its route.
  if (mail.automation.empty() && addressing != host::Addressing::to_a_seat)
    mail.automation = sign_of_list(headers);
  if (!mail.automation.empty()) {
    mail.failure = failure_in(headers, message);
  } else if (addressing == host::Addressing::by_a_stranger) {
    mail.fault = "It came before its sender had a seat.";  // seen only if a seat is given at this very moment
  } else if (std::max(message.size(), delivery.size) > max_message_bytes) {
    mail.fault = fmt::format("It is too large: the limit is {} MB. Send it again without its attachments.",
                             max_message_bytes >> 20U);
  } else {
    add_body(headers, std::move(message), mail);
  }
  // Each delivery adds headers, and some programs use one Message-ID again, so neither the bytes nor the id
  // will do.
  const std::string date = headers.value("date");
  mail.written = headers.date;
  mail.is_dated = !date.empty() || !mail.message_id.empty();
  mail.fingerprint = to_hex(sha256(fmt::format("{}\n{}\n{}\n{}\n{}\n{}", mail.message_id, date, mail.from,
                                               mail.subject, mail.fault, mail.text)));
  return mail;
}

void add_subject(host::Host& host, host::Incoming& mail) {
  const std::string orders = host::orders_in_subject(host, mail);
  if (orders.empty()) return;
  mail.text = mail.text.empty() ? orders : orders + "\n\n" + mail.text;
}

}  // namespace

bool is_for_a_seat(host::Host& host, std::string_view header) {
  const Headers headers = read_headers(header);
  return host::addressing_of(host, {.from = headers.from, .recipients = headers.recipients}) ==
         host::Addressing::to_a_seat;
}

Outcome receive(host::Host& host, std::string message, const Delivery& delivery) {
  if (message.find('\n') == std::string::npos) std::ranges::replace(message, '\r', '\n');
  const Headers headers = read_headers(message);
  host::Incoming mail = incoming(host, headers, std::move(message), delivery);
  mail.arrived = delivery.arrived;
  mail.is_vouched_for =
      is_vouched_for(headers, host::Mailroom(host).kept(trusted_server_setting).value_or(""));
  if (mail.automation.empty() && mail.fault.empty()) add_subject(host, mail);
  const host::MailFate verdict = host::Inbox(host).take(mail, delivery.also);
  if (!verdict.cause.empty()) spdlog::error("A mail could not be dealt with: {}", verdict.cause);
  return {.fate = verdict.fate, .why = verdict.why};
}

}  // namespace cursus::mail
