#include "mail/in/bounces.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "cursus/core/strings.hpp"
#include "cursus/mail/stamp.hpp"
#include "cursus/render/marks.hpp"
#include "cursus/text/tokens.hpp"
#include "mail/in/parts.hpp"
#include "mail/in/plain.hpp"
#include "mail/in/provenance.hpp"

namespace cursus::mail {
namespace {

using Report = std::span<const std::string_view>;

bool starts_as(std::string_view line, std::string_view start) {
  return lower_case(line.substr(0, start.size())) == start;
}

void add_words(std::string& sentence, std::string_view line) {
  if (!sentence.empty()) sentence += ' ';
  sentence += trimmed(line);
}

/// What follows "name:" on the first line that starts so, and on the indented lines below it.
std::string field_in(Report lines, std::string_view name) {
  auto line = std::ranges::find_if(lines, [&](std::string_view each) { return starts_as(each, name); });
  if (line == lines.end()) return "";
  std::string value(trimmed(line->substr(name.size())));
  while (++line != lines.end() && !trimmed(*line).empty() && g_ascii_isspace(line->front()))
    add_words(value, *line);
  return value;
}

/// Of "rfc822; ann@example.org" or "smtp; 550 No such user".
std::string after_type(const std::string& field) {
  const std::size_t end = field.find(';');
  const bool has_type =
      end != std::string::npos && trimmed(field.substr(0, end)).find(' ') == std::string::npos;
  return std::string(trimmed(std::string_view(field).substr(has_type ? end + 1 : 0)));
}

/// What the server wrote for people. The coordinator sees the reason, and must not see the returned mail
/// below.
Report covering_letter(Report lines) {
  const auto is_beyond = [](std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of("> \t"), line.size()));
    return line.find(render::opening_mark) != std::string_view::npos ||
           std::ranges::any_of(
               std::initializer_list<std::string_view>{
                   "return-path:", "received:", "dkim-signature:", "from:", "reply-to:", "subject:",
                   "message-id:", "content-type:", "reporting-mta:", "final-recipient:"},
               [&](std::string_view name) { return starts_as(line, name); });
  };
  return {lines.begin(), std::ranges::find_if(lines, is_beyond)};
}

bool ends_paragraph(std::string_view line) {
  return trimmed(line).empty() || trimmed(line).starts_with("--");
}

/// The first, on one line.
std::string paragraph_of(Report lines) {
  std::string words;
  for (auto line = std::ranges::find_if_not(lines, ends_paragraph);
       line != lines.end() && !ends_paragraph(*line); ++line)
    add_words(words, *line);
  return words;
}

/// As in "said: 550 No such user", "550-5.1.1" or "(#5.1.1)".
bool has_smtp_code(std::string_view line) {
  const std::string padded = ' ' + std::string(line) + "     ";
  for (std::size_t at = padded.find_first_of("45"); at != std::string::npos;
       at = padded.find_first_of("45", at + 1)) {
    if (std::string_view(" \t:#(").find(padded[at - 1]) == std::string_view::npos) continue;
    const bool is_reply = g_ascii_isdigit(padded[at + 1]) && g_ascii_isdigit(padded[at + 2]) &&
                          std::string_view(" -:").find(padded[at + 3]) != std::string_view::npos;
    if (is_reply || (padded[at + 1] == '.' && g_ascii_isdigit(padded[at + 2]) && padded[at + 3] == '.'))
      return true;
  }
  return false;
}

/// The address that a line starts with, as in "<ann@example.org>: unknown user". Empty if there is none.
std::string_view leading_address(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t<\"*"), line.size()));
  const std::string_view word = line.substr(0, line.find_first_of(" \t>\":,"));
  return word.find('@') == std::string_view::npos ? std::string_view() : word;
}

/// Exim, qmail, Yahoo, GMX and Zoho name the address, and go on with the reason.
std::string reason_in_words(Report letter) {
  const auto named =
      std::ranges::find_if(letter, [](std::string_view line) { return !leading_address(line).empty(); });
  std::string after_address;
  if (named != letter.end()) {
    const std::string paragraph = paragraph_of({named, letter.end()});
    const std::string_view address = leading_address(paragraph);
    const std::size_t start =
        paragraph.find_first_not_of(" \t>\":,", paragraph.find(address) + address.size());
    if (start != std::string::npos) after_address = paragraph.substr(start);
  }
  const auto coded = std::ranges::find_if(letter, has_smtp_code);
  if (coded == letter.end() || has_smtp_code(after_address)) return after_address;
  return paragraph_of({coded, letter.end()});
}

/// RFC 3463's commonest codes.
std::string meaning_of(const std::string& status) {
  const std::string detail = status.substr(std::min<std::size_t>(status.size(), 2));
  if (detail == "1.1") return "There is no such mailbox.";
  if (detail == "1.2" || detail == "4.4") return "There is no such mail domain.";
  if (detail == "2.1") return "The mailbox is disabled.";
  if (detail == "2.2") return "The mailbox is full.";
  if (detail == "2.3" || detail == "3.4") return "The mail is too large.";
  if (detail == "4.7") return "The mail could not be delivered in time.";
  return detail.starts_with("7.") ? "The server's policy forbids it." : "";
}

std::string reason_in(Report lines) {
  std::string reason = after_type(field_in(lines, "diagnostic-code:"));
  if (!reason.empty()) return reason;
  const Report letter = covering_letter(lines);
  const std::string status = field_in(lines, "status:");
  reason = reason_in_words(letter);
  if (reason.empty()) reason = meaning_of(status);
  if (reason.empty()) {
    for (const std::string_view line : letter) {
      if (!ends_paragraph(line)) add_words(reason, line);
    }
  }
  if (reason.find(status) == std::string::npos) reason = reason.empty() ? status : status + ' ' + reason;
  return reason.empty() ? "The report gives no reason." : reason;
}

}  // namespace

std::optional<host::Incoming::Failure> failure_in(const Headers& headers, std::string_view message) {
  const std::string failed = headers.value("x-failed-recipients");
  if (headers.content_type != "multipart/report" && !is_from_daemon(headers) && failed.empty())
    return std::nullopt;
  const std::string report = report_in(message);
  const std::vector<std::string_view> lines = lines_in(report);
  const std::string action = lower_case(field_in(lines, "action:"));
  const std::string subject = text::folded(headers.value("subject"));
  const bool is_warning = subject.find("delay") != std::string::npos || subject.starts_with("warning");
  if (action.empty() ? is_warning || !field_in(lines, "disposition:").empty() : !action.starts_with("failed"))
    return std::nullopt;

  host::Incoming::Failure failure{.recipient = after_type(field_in(lines, "final-recipient:")),
                                  .reason = reason_in(lines)};
  if (failure.recipient.empty()) failure.recipient = failed;
  for (const std::string_view line : covering_letter(lines)) {
    if (failure.recipient.empty()) failure.recipient = leading_address(line);
  }
  std::erase_if(failure.recipient, [](char letter) { return letter == '<' || letter == '>'; });
  if (const auto stamp = stamp_in(field_in(lines, "message-id:"))) failure.notice = stamp->notice;
  return failure;
}

}  // namespace cursus::mail
