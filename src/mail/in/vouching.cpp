#include "mail/in/vouching.hpp"

#include <algorithm>
#include <vector>

#include "cursus/core/strings.hpp"
#include "cursus/text/addresses.hpp"
#include "mail/in/parts.hpp"

namespace cursus::mail {
namespace {

constexpr std::string_view results_header = "authentication-results";
constexpr std::string_view microsofts_id = "mx.microsoft.com";
constexpr std::string_view fastmails_domain = "messagingengine.com";

using Clause = std::vector<std::string>;

struct Results {
  std::vector<Clause> clauses = {Clause()};  ///< as words, without comments and the spaces around "="
  /// Servers echo the envelope's address in a comment, and a quoted one can end that and go on as a clause.
  bool may_be_planted = false;

  /// "*" if it starts with a result, as Microsoft's once did.
  [[nodiscard]] std::string server() const {
    if (clauses.front().empty()) return "";
    return clauses.front().front().find('=') == std::string::npos ? clauses.front().front() : "*";
  }
};

Results results_in(const std::string& header) {
  constexpr std::size_t surely_uncut = 7000;
  Results results{.may_be_planted = header.size() > surely_uncut};
  int comments = 0;
  bool quoted = false;
  bool parted = true;
  for (const char letter : lower_case(header)) {
    Clause& words = results.clauses.back();
    if (letter == '\\' || (letter == '"' && comments > 0) || (letter == ')' && comments == 0)) {
      results.may_be_planted = true;
    } else if (!quoted && (letter == '(' || comments > 0)) {
      comments += (letter == '(' ? 1 : 0) - (letter == ')' ? 1 : 0);
      parted = true;
    } else if (letter == '"') {
      quoted = !quoted;
    } else if (!quoted && letter == ';') {
      results.clauses.emplace_back();
    } else if (!quoted && g_ascii_isspace(letter)) {
      parted = true;
    } else {
      if (words.empty() || (parted && letter != '=' && !words.back().ends_with('='))) words.emplace_back();
      words.back() += letter;
      parted = false;
    }
  }
  results.may_be_planted = results.may_be_planted || quoted || comments > 0;
  return results;
}

/// Even in a comment or in quotes, which may be a sender's way to hide the true one. A relay's verdict that
/// the server only repeats, as in "arc=pass (i=1 dmarc=pass)", does not start a clause.
std::size_t count_of_verdicts(const std::string& header) {
  std::string squeezed = ';' + lower_case(header);
  std::erase_if(squeezed, [](char letter) { return g_ascii_isspace(letter); });
  std::size_t count = 0;
  for (std::size_t at = squeezed.find(";dmarc="); at != std::string::npos;
       at = squeezed.find(";dmarc=", at + 1))
    ++count;
  return count;
}

bool is_within(std::string_view name, std::string_view domain) {
  return name == domain || name.ends_with('.' + std::string(domain));
}

/// The topmost header, as any below it may be the sender's. Only Fastmail's run of them is read as one: it
/// always has a DMARC verdict of its own, so a sender's would be a second.
std::string topmost_results(const Headers& headers) {
  auto header = std::ranges::find(headers.all, results_header, &std::pair<std::string, std::string>::first);
  if (header == headers.all.end()) return "";
  std::string results = header->second;
  const std::string server = results_in(results).server();
  if (!is_within(server, fastmails_domain)) return results;
  while (++header != headers.all.end() && header->first == results_header &&
         results_in(header->second).server() == server)
    results += ';' + header->second;
  return results;
}

}  // namespace

std::string vouching_server(const Headers& headers) {
  const std::string server = results_in(headers.value(results_header)).server();
  return is_within(server, fastmails_domain) ? std::string(fastmails_domain) : server;
}

bool has_results_of(const Headers& headers, const std::string& server) {
  const std::string writer = results_in(headers.value(results_header)).server();
  const std::string trusted = lower_case(server);
  if (trusted == "*" || trusted == "microsoft" || trusted == microsofts_id)
    return writer == "*" || writer == microsofts_id;
  return !trusted.empty() && is_within(writer, trusted);
}

bool is_vouched_for(const Headers& headers, const std::string& server) {
  const std::size_t at = headers.from.rfind('@');
  if (at == std::string::npos || !has_results_of(headers, server)) return false;
  const std::string header = topmost_results(headers);
  Results results = results_in(header);
  std::erase_if(results.clauses,
                [](const Clause& words) { return words.empty() || !words.front().starts_with("dmarc="); });
  if (results.may_be_planted || results.clauses.size() != 1 || count_of_verdicts(header) > 1) return false;
  constexpr std::string_view key = "header.from=";
  const std::string domain = text::folded_address(headers.from.substr(at + 1));
  const Clause& verdict = results.clauses.front();
  return verdict.front() == "dmarc=pass" && std::ranges::any_of(verdict, [&](const std::string& word) {
           return word.starts_with(key) && text::folded_address(word.substr(key.size())) == domain;
         });
}

}  // namespace cursus::mail
