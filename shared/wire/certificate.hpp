#pragma once

#include <string>
#include <string_view>

#include "shared/game/units.hpp"

struct x509_st;

namespace brawl::wire {

/// A new private key and a self-signed certificate for it, as one PEM text.
std::string make_certificate();

/// The SHA-256 of a certificate's DER form, in hexadecimal.
std::string fingerprint_of(const x509_st& certificate);
Result<std::string> fingerprint_of(std::string_view pem);

}  // namespace brawl::wire
