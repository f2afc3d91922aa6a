#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "cursus/host/host.hpp"

namespace cursus::mail {

/// A longer message is refused by its headers alone, so a caller need not hold more than its start.
inline constexpr std::size_t max_message_bytes = std::size_t{25} * 1024 * 1024;
/// How much of that start is read.
inline constexpr std::size_t max_header_bytes = std::size_t{256} * 1024;

/// Whose Authentication-Results to believe: the server id that our own mail server writes in the topmost one,
/// or "*" for Microsoft's, which may have none. While this setting is empty, none is believed.
inline constexpr std::string_view trusted_server_setting = "mail.trusted_server";

/// How a message reached us.
struct Delivery {
  std::string recipient;        ///< from the envelope, if it is known
  std::optional<Time> arrived;  ///< when it reached the mailbox; now, if it is not known
  std::size_t size = 0;         ///< of the whole, if only its start is handed over
  /// Runs in the transaction that deals with the message, whatever becomes of it.
  std::function<void(store::Writer&)> also;
};

/// What became of a message. It quotes nothing of its text, so it may be logged.
struct Outcome {
  std::string fate;  ///< "taken", "held", "automatic" and so on
  std::string why;   ///< a sentence
};

/// Whether a message with this header went to a private address.
bool is_for_a_seat(host::Host& host, std::string_view header);

/// Deals with one message of any bytes, in one transaction: its record, its orders and its answer. If it
/// throws, the database could not be written and nothing has changed: deliver the message again.
Outcome receive(host::Host& host, std::string message, const Delivery& delivery);

}  // namespace cursus::mail
