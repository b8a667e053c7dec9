/* The usual forecast and the usual balance test, with what they need to know of the games. */
#pragma once

#include "ai/balance.h"
#include "ai/forecast.h"

BvForecasting bv_catalog_forecasting(const BvProspect *prospect);
BvBalancing bv_catalog_balancing(const BvRules *rules);
