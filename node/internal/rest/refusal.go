package rest

import (
	"errors"
	"net/http"

	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/api"
)

func refuse(status int, cause string) answer {
	return answer{status, object{"success": false, "error": cause, "code": status}}
}

// toolWords are those by which the tools tell refusals apart, where Parlor's own message lacks them.
var toolWords = map[string]string{"NoSuchApp": "unknown app: ", "UnknownToken": "unknown token: "}

// failure is the answer for an error of JSON-RPC.
func failure(err error) answer {
	var code api.Code
	if coded, ok := errors.AsType[rpc.Error](err); ok {
		code = api.Code(coded.ErrorCode())
	}
	switch {
	case code == api.CodeFeeTooLow:
		return refuse(http.StatusBadRequest, "fee too low: "+err.Error())
	case code == api.CodePoolFull, code == api.CodeLimit:
		return refuse(http.StatusTooManyRequests, err.Error())
	case code <= api.CodeRefused:
		return refuse(http.StatusBadRequest, toolWords[refusalName(err)]+err.Error())
	default:
		return refuse(http.StatusServiceUnavailable, err.Error())
	}
}

func refusalName(err error) (name string) {
	if detailed, ok := errors.AsType[rpc.DataError](err); ok {
		refusal, _ := detailed.ErrorData().(object)
		name, _ = refusal["name"].(string)
	}
	return name
}
